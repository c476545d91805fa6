import { CircleCheck, X } from 'lucide-react';
import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import styles from './Flash.module.css';

const SHOWN_MS = 8000;

const FlashContext = createContext<(message: string) => void>(() => undefined);

/** Confirms an action whose button has gone with it, such as leaving a class. Errors stay beside their buttons. */
export function useFlash(): (message: string) => void {
  return use(FlashContext);
}

export function FlashProvider({ children }: { children: ReactNode }): ReactNode {
  const t = useText();
  const [message, setMessage] = useState('');
  useEffect(() => {
    const timer = message ? setTimeout(() => setMessage(''), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <FlashContext value={setMessage}>
      {children}
      <div role="status">
        {message && (
          <div className={styles.flash}>
            <CircleCheck />
            <p>{message}</p>
            <button type="button" aria-label={t.common.close} onClick={() => setMessage('')}>
              <X />
            </button>
          </div>
        )}
      </div>
    </FlashContext>
  );
}
