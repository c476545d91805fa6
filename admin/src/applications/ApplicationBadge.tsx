import type { ApplicationStatus } from '@contract/choices.ts';
import { capitalise } from '@contract/tracks.ts';
import type { ReactElement } from 'react';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import type { Tone } from '../ui/tokens.ts';

const TONES: Record<ApplicationStatus, Tone> = {
  new: 'info',
  reviewing: 'warning',
  accepted: 'good',
  rejected: 'neutral',
};

export function ApplicationBadge({ status }: { status: ApplicationStatus }): ReactElement {
  return <StatusBadge tone={TONES[status]}>{capitalise(status)}</StatusBadge>;
}
