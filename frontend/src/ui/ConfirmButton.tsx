import { type ComponentProps, type ReactNode, useState } from 'react';
import { useAction } from '../api/useAction.ts';
import { useText } from '../locales/LocaleProvider.tsx';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { Notice } from './Notice.tsx';

interface Props {
  label: string;
  question: string;
  /** Shown when the action fails and the server gives no reason. */
  failure?: string;
  variant?: ComponentProps<typeof Button>['variant'];
  action: () => Promise<unknown>;
  onDone?: () => void;
}

/** A button for something that cannot be undone: it asks first. */
export function ConfirmButton({ label, question, failure, variant = 'quiet', action, onDone }: Props): ReactNode {
  const t = useText();
  const [asking, setAsking] = useState(false);
  const confirmed = useAction(action, {
    failure,
    onDone: () => {
      setAsking(false);
      onDone?.();
    },
  });
  return (
    <>
      <Button variant={variant} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Dialog title={label} onClose={() => setAsking(false)}>
          <p>{question}</p>
          <Notice tone="error">{confirmed.error}</Notice>
          <div className="spread">
            <Button variant="secondary" onClick={() => setAsking(false)}>
              {t.common.cancel}
            </Button>
            <Button variant="danger" busy={confirmed.busy} onClick={() => confirmed.run()}>
              {label}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
