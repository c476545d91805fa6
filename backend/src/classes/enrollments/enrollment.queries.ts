/** Reading enrollments. `e` is the enrollment and `l` its learner throughout. */
import type { EnrollmentView } from '../../contract/enrollments.ts';
import { sql } from '../../platform/database/sql.ts';
import type { EnrollmentEvent } from '../events.ts';

export interface EnrollmentRow extends EnrollmentEvent, Pick<EnrollmentView, 'status' | 'waitlistPosition'> {
  createdAt: Date;
  offerExpiresAt: Date | null;
  enrolledAt: Date | null;
}

export const EVENT_COLUMNS = sql`
  e.id as "enrollmentId", e.class_id as "classId", e.learner_id as "learnerId", l.user_id as "userId", e.source`;

export const ENROLLMENT_COLUMNS = sql`
  ${EVENT_COLUMNS}, e.status, e.created_at as "createdAt", e.enrolled_at as "enrolledAt",
  case when e.status = 'offered' then e.offer_expires_at end as "offerExpiresAt",
  case when e.status = 'waitlisted' then 1 + (
    select count(*) from enrollments ahead
    where ahead.class_id = e.class_id and ahead.status = 'waitlisted' and ahead.place < e.place
  ) end as "waitlistPosition"`;

export const ENROLLMENTS = sql`enrollments e join learners l on l.id = e.learner_id`;

export function eventOf({ enrollmentId, classId, learnerId, userId, source }: EnrollmentEvent): EnrollmentEvent {
  return { enrollmentId, classId, learnerId, userId, source };
}

export function enrollmentViewOf(row: EnrollmentRow): EnrollmentView {
  return {
    id: row.enrollmentId,
    classId: row.classId,
    learnerId: row.learnerId,
    status: row.status,
    source: row.source,
    waitlistPosition: row.waitlistPosition,
    offerExpiresAt: row.offerExpiresAt?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
    enrolledAt: row.enrolledAt?.toISOString() ?? null,
  };
}
