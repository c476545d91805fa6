import { useEffect, type ReactElement } from 'react';
import { useBlocker } from 'react-router';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import { t } from './texts.ts';

/** Render it while a form has changes. A navigation that carries a `message` reports a save, and passes. */
export function UnsavedPrompt(): ReactElement | null {
  const blocker = useBlocker(
    ({ nextLocation, historyAction }) => historyAction === 'POP' || !nextLocation.state?.message,
  );
  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, []);

  if (blocker.state !== 'blocked') return null;
  return (
    <ConfirmDialog
      title={t.unsaved}
      confirmLabel={t.leave}
      cancelLabel={t.stay}
      danger
      onConfirm={blocker.proceed}
      onClose={blocker.reset}
    >
      {t.unsavedQuestion}
    </ConfirmDialog>
  );
}
