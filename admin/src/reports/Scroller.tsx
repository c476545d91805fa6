import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

/** Lets a wide table scroll sideways by itself, from the keyboard too. */
export function Scroller({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <Box role="group" aria-label={label} tabIndex={0} sx={{ position: 'relative', overflowX: 'auto' }}>
      {children}
    </Box>
  );
}
