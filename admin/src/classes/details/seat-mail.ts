import type { AdminClassDetails } from '@contract/classes.ts';
import { listed, plural } from '../../ui/format.ts';

interface Effects {
  /** The learner's own family is told, if it has been invited. */
  tellsFamily: boolean;
  freesSeat?: boolean;
  /** The class in which the learner takes a seat. */
  fills?: Pick<AdminClassDetails, 'status' | 'currentEnrollment' | 'minSize'>;
}

/** Who is mailed when one learner's place in a class changes. */
export function seatMail(
  details: Pick<AdminClassDetails, 'waitlistCount'>,
  { tellsFamily, freesSeat, fills }: Effects,
): string | 0 {
  const startsClass = fills?.status === 'pending' && fills.currentEnrollment + 1 >= fills.minSize;
  const recipients = [
    tellsFamily && '1 family',
    freesSeat && details.waitlistCount > 0 && 'an offer to the first on the waitlist',
    startsClass &&
      fills.currentEnrollment > 0 &&
      `the ${plural(fills.currentEnrollment, 'other member')}, as the class then starts`,
  ];
  return listed(recipients) || 0;
}
