import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

/** The props of a control that a form or a filter can be tied to. */
export interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
  error?: string;
}

/** Two fields across, or one on a phone. */
export function FieldGrid({ children }: { children: ReactNode }): ReactElement {
  const gridTemplateColumns = { xs: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))' };
  return <Box sx={{ display: 'grid', gridTemplateColumns, gap: 2.5, pt: 1 }}>{children}</Box>;
}

export const WIDE = { gridColumn: '1 / -1' };
