/** Reading enrollments. `e` is the enrollment and `l` its learner throughout. */
import { sql, type InferResult, type SelectQueryBuilder } from 'kysely';
import type { EnrollmentView } from '../../contract/enrollments.ts';
import type { EnrollmentEvent, SeatDates } from '../events.ts';
import { db, type Tables } from '../tables.ts';

export const ENROLLMENTS = db
  .selectFrom('enrollments as e')
  .innerJoin('learners as l', 'l.id', 'e.learnerId')
  .select(['e.id as enrollmentId', 'e.classId', 'e.learnerId', 'l.userId', 'e.source', 'e.status']);

export interface EnrollmentRow extends EnrollmentEvent, SeatDates, Pick<EnrollmentView, 'status' | 'waitlistPosition'> {
  createdAt: Date;
  offerExpiresAt: Date | null;
  enrolledAt: Date | null;
  endedAt: Date | null;
}

type Joined = Tables & { e: Tables['enrollments']; l: Tables['learners'] };

/** Until an offer's clock starts, its deadline is what it would be if the clock started now, so it only ever grows. */
export function enrollmentRows(now: Date): SelectQueryBuilder<Joined, 'e' | 'l', EnrollmentRow> {
  return ENROLLMENTS.select((eb) => {
    const ifStartedNow = sql`${now}::timestamptz + ${eb.ref('e.offerMinutes')} * interval '1 minute'`;
    const upToHere = eb
      .selectFrom('enrollments as other')
      .select(eb.fn.countAll<number>().as('position'))
      .whereRef('other.classId', '=', 'e.classId')
      .where('other.status', '=', sql.lit('waitlisted'))
      .whereRef('other.place', '<=', 'e.place');
    return [
      'e.createdAt',
      'e.enrolledAt',
      'e.endedAt',
      'e.startsOn',
      'e.endsOn',
      eb
        .case('e.status')
        .when('offered')
        .then(eb.fn<Date>('greatest', ['e.heldUntil', eb.fn('least', ['e.offerExpiresAt', ifStartedNow])]))
        .end()
        .as('offerExpiresAt'),
      eb.case('e.status').when('waitlisted').then(upToHere).end().as('waitlistPosition'),
    ];
  });
}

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
    startsOn: row.startsOn,
    endsOn: row.endsOn,
    createdAt: row.createdAt.toISOString(),
    enrolledAt: row.enrolledAt?.toISOString() ?? null,
    endedAt: row.endedAt?.toISOString() ?? null,
  };
}

export type Place = InferResult<typeof ENROLLMENTS>[number];
