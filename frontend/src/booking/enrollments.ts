import type { MyEnrollment } from '@contract/enrollments.ts';

/** A seat, an offer or a waitlist place, as opposed to history. */
export function isLive({ status }: MyEnrollment): boolean {
  return status === 'enrolled' || status === 'offered' || status === 'waitlisted';
}
