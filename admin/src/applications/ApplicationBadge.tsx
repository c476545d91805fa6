import type { ApplicationStatus } from '@contract/choices.ts';
import type { ReactElement } from 'react';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import type { Tone } from '../ui/tokens.ts';
import { STATUS_NAMES } from './texts.ts';

const TONES: Record<ApplicationStatus, Tone> = {
  new: 'info',
  reviewing: 'warning',
  accepted: 'good',
  rejected: 'neutral',
};

export function ApplicationBadge({ status }: { status: ApplicationStatus }): ReactElement {
  return <StatusBadge tone={TONES[status]}>{STATUS_NAMES[status]}</StatusBadge>;
}
