import type { ClassStatus } from '@contract/choices.ts';
import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { CLASS_STATUS_NAMES } from '../i18n/names.ts';
import { TONES, type Tone } from './tokens.ts';

export function StatusBadge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return (
    <Box
      component="span"
      sx={{
        ...TONES[tone],
        display: 'inline-block',
        px: 1.1,
        borderRadius: 99,
        fontSize: '0.78rem',
        fontWeight: 600,
        lineHeight: '22px',
        whiteSpace: 'nowrap',
      }}
    >
      {children}
    </Box>
  );
}

export const CLASS_TONES: Record<ClassStatus, Tone> = {
  active: 'good',
  full: 'info',
  pending: 'warning',
  cancelled: 'bad',
  completed: 'neutral',
};

export function ClassStatusBadge({ status }: { status: ClassStatus }): ReactElement {
  return <StatusBadge tone={CLASS_TONES[status]}>{CLASS_STATUS_NAMES[status]}</StatusBadge>;
}
