import type { AdminClass } from '@contract/classes.ts';
import { LinearProgress } from '@mui/material';
import type { ReactElement } from 'react';

export function SeatBar({ status, fillRate }: Pick<AdminClass, 'status' | 'fillRate'>): ReactElement {
  const color = status === 'cancelled' ? 'error' : status === 'completed' ? 'secondary' : 'primary';
  return <LinearProgress variant="determinate" value={fillRate} color={color} aria-label="Fill rate" />;
}
