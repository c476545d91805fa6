import { p } from '@mikro-orm/core';
import { ENROLLMENT_STATUSES } from '../../contract/choices.ts';
import { RENEWAL_ANSWERS } from '../../contract/terms.ts';
import { defineView } from '../../platform/database/orm.ts';

/** Each member of a class that is being renewed, with what has become of their place in the class that follows it. */
export const RenewalEntry = defineView('renewals', {
  classId: p.uuid(),
  termId: p.uuid().nullable(),
  learnerId: p.uuid(),
  enrollmentId: p.uuid().nullable(),
  status: p.enum(ENROLLMENT_STATUSES).nullable(),
  answer: p.enum(RENEWAL_ANSWERS),
  /** The seat is held, and its family has not been told. */
  isUnreached: p.boolean(),
});
