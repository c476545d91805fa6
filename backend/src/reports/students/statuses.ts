/** Who counts as a student, and where each stands. Cards, filters and figures all read these. */
import type { AliasedSelectQueryBuilder, Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { StudentStatus } from '../../contract/students.ts';
import { db, type Tables } from '../tables.ts';

export const LEARNERS = db.selectFrom('learners').innerJoin('users', 'users.id', 'learners.userId');
export type LearnerColumns = ExpressionBuilder<Tables, 'learners' | 'users'>;

/** Seats, offers and waitlist places in classes that have not ended. */
export const CURRENT_PLACES = db
  .selectFrom('enrollments')
  .innerJoin('classes', 'classes.id', 'enrollments.classId')
  .where('enrollments.endedAt', 'is', null)
  .where('classes.endedAt', 'is', null);

export const PAUSED_REQUESTS = db.selectFrom('availability_requests').where('state', '=', 'paused');

export const UNINVITED_FAMILIES = db
  .selectFrom('users')
  .select('id')
  .where('isInvited', '=', false)
  .where('closedAt', 'is', null);

/** Staff, tutors, and parents with children on their account, are students only once they book for themselves. */
export function isStudent(eb: LearnerColumns): Expression<SqlBool> {
  const children = eb
    .selectFrom('learners as child')
    .whereRef('child.userId', '=', 'users.id')
    .where('child.isHolder', '=', false);
  return eb.or([
    eb('learners.isHolder', '=', false),
    eb('users.role', '=', 'student')
      .and('users.isTutor', '=', false)
      .and(eb.not(eb.exists(children))),
    eb.exists(eb.selectFrom('enrollments').whereRef('enrollments.learnerId', '=', 'learners.id')),
    eb.exists(eb.selectFrom('guests').whereRef('guests.learnerId', '=', 'learners.id')),
    eb.exists(eb.selectFrom('availability_requests as request').whereRef('request.learnerId', '=', 'learners.id')),
  ]);
}

/** A row for each status that a learner has. Whoever has none is `not_booked`. */
export function standings(
  longWaitFrom: Date,
): AliasedSelectQueryBuilder<{ learnerId: string; status: StudentStatus }, 'standing'> {
  const waiting = db
    .selectFrom('waiting_requests')
    .select((eb) => [
      'learnerId',
      eb
        .case()
        .when(eb.fn.min('submittedAt'), '<=', longWaitFrom)
        .then<StudentStatus>('long_wait')
        .else<StudentStatus>('available')
        .end()
        .as('status'),
    ])
    .groupBy('learnerId');
  return waiting
    .unionAll(
      CURRENT_PLACES.select((eb) => ['learnerId', eb.ref('enrollments.status').$castTo<StudentStatus>().as('status')]),
    )
    .unionAll(PAUSED_REQUESTS.select((eb) => ['learnerId', eb.ref('state').$castTo<StudentStatus>().as('status')]))
    .as('standing');
}
