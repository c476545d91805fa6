import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { COLORS, HEAT } from '../ui/tokens.ts';

/** The student site's steps: 1, 2 to 3, 4 to 5, and 6 or more. */
const STEPS = [1, 2, 4, 6];

const TABLE = {
  width: '100%',
  borderSpacing: '3px',
  tableLayout: 'fixed',
  typography: 'caption',
  '& th': { fontWeight: 500, color: 'text.secondary' },
  '& td': { textAlign: 'center', borderRadius: '5px', fontWeight: 600, height: 30 },
};

/** The count is written in the cell, so that the picture does not rest on colour. */
export function HeatCell({ count = 0, title }: { count?: number; title?: string }): ReactElement {
  const step = STEPS.findLastIndex((least) => count >= least);
  const color = step === HEAT.length - 1 ? COLORS.surface : COLORS.heatInk;
  return (
    <td title={title} style={{ background: HEAT[step] ?? COLORS.paper, color }}>
      {count || ''}
    </td>
  );
}

export function HeatTable({ minWidth, children }: { minWidth: number; children: ReactNode }): ReactElement {
  return (
    <Box component="table" sx={{ ...TABLE, minWidth }}>
      {children}
    </Box>
  );
}
