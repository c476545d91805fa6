import { Alert } from '@mui/material';
import type { ReactElement } from 'react';

/** How a save went, for the foot of a dialog, where it is seen however far the form is scrolled. */
export function Outcome({ error, success }: { error?: string; success?: string }): ReactElement | null {
  if (!error && !success) return null;
  return (
    <Alert severity={error ? 'error' : 'success'} sx={{ mx: 3, mt: 1.5, flex: 'none' }}>
      {error ?? success}
    </Alert>
  );
}
