import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { useEffect, type ReactElement } from 'react';
import { useBlocker } from 'react-router';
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
    <Dialog open maxWidth="xs" onClose={blocker.reset}>
      <DialogTitle>{t.unsaved}</DialogTitle>
      <DialogContent>{t.unsavedQuestion}</DialogContent>
      <DialogActions>
        <Button color="secondary" onClick={blocker.reset}>
          {t.stay}
        </Button>
        <Button variant="contained" color="error" onClick={blocker.proceed}>
          {t.leave}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
