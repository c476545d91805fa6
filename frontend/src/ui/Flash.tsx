import { CircleCheck, TriangleAlert, X } from 'lucide-react';
import { createContext, type ReactNode, use, useCallback, useEffect, useState } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import { textStore } from '../storage.ts';
import styles from './Flash.module.css';

const SHOWN_MS = 8000;

type Tone = 'success' | 'warning';
type Flash = (text: string, tone?: Tone) => void;

const FlashContext = createContext<Flash>(() => undefined);

/** A message for after the next full page load. */
export const flashOnLoad = textStore('sessionStorage', 'flash');

/** Tells how an action went when its button has gone with it, as on leaving a class. */
export function useFlash(): Flash {
  return use(FlashContext);
}

export function FlashProvider({ children }: { children: ReactNode }): ReactNode {
  const t = useText();
  const [message, setMessage] = useState<{ text: string; tone: Tone } | undefined>(() => {
    const text = flashOnLoad.read();
    return text ? { text, tone: 'success' } : undefined;
  });
  const flash = useCallback<Flash>((text, tone = 'success') => setMessage({ text, tone }), []);

  useEffect(() => flashOnLoad.clear(), []);
  useEffect(() => {
    const timer = message?.tone === 'success' ? setTimeout(() => setMessage(undefined), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [message]);

  return (
    <FlashContext value={flash}>
      {children}
      <div role="status">
        {message && (
          <div className={styles.flash}>
            {message.tone === 'success' ? <CircleCheck /> : <TriangleAlert />}
            <p>{message.text}</p>
            <button type="button" aria-label={t.common.close} onClick={() => setMessage(undefined)}>
              <X />
            </button>
          </div>
        )}
      </div>
    </FlashContext>
  );
}
