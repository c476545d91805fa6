import type { AdminClass } from '@contract/classes.ts';
import { LinearProgress } from '@mui/material';
import type { ReactElement } from 'react';
import { t } from './texts.ts';

export function SeatBar({ status, fillRate }: Pick<AdminClass, 'status' | 'fillRate'>): ReactElement {
  const color = status === 'cancelled' ? 'error' : status === 'completed' ? 'secondary' : 'primary';
  return <LinearProgress variant="determinate" value={fillRate} color={color} aria-label={t.fillRate} />;
}
