/** The filters and orders of the students list. Each reads a table once, so a search grows no faster than the school. */
import { sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { StudentsQuery } from '../../contract/students.ts';
import { anyOf, containing } from '../../platform/database/queries.ts';
import { matchesName } from '../../platform/names.ts';
import { db, type Tables } from '../tables.ts';
import { phoneDigits } from './phone-digits.ts';
import { CURRENT_PLACES, PAUSED_REQUESTS, isStudent, standings, type LearnerColumns } from './statuses.ts';

type LearnerIds = Expression<{ learnerId: string }>;

/** As a test of truth, so that PostgreSQL hashes the ids. As a join it expects one learner waiting, and may loop over them all. */
function isAmong(eb: LearnerColumns, ids: LearnerIds, expected = true): Expression<SqlBool> {
  return eb(eb.parens(eb('learners.id', 'in', sql<string>`${ids}`)), 'is', expected);
}

/** Those who have a place in one of the class types, or are seeking one. */
function bookedIn(classTypeIds: string[]): LearnerIds {
  const ids = anyOf(classTypeIds);
  return CURRENT_PLACES.select('learnerId')
    .where('classTypeId', '=', ids)
    .unionAll(db.selectFrom('waiting_requests').select('learnerId').where('classTypeId', '=', ids))
    .unionAll(PAUSED_REQUESTS.select('learnerId').where('classTypeId', '=', ids));
}

function mentions(eb: LearnerColumns, text: string, classTypeIds: string[]): Expression<SqlBool> {
  const hasAddress = eb('users.email', 'like', containing(text.normalize('NFKC').toLowerCase()));
  if (text.includes('@')) return hasAddress;
  const digits = phoneDigits(text);
  return eb.or([
    hasAddress,
    matchesName(eb.ref('learners.searchKey'), text),
    matchesName(eb.ref('users.searchKey'), text),
    // A key leaves out symbols, and a name may be nothing else.
    eb('learners.name', 'like', containing(text)),
    ...(digits ? [eb('users.phone', 'like', containing(digits))] : []),
    ...(classTypeIds.length > 0 ? [isAmong(eb, bookedIn(classTypeIds))] : []),
  ]);
}

/** `namedTypeIds` are the class types whose names match `q`. */
export function studentFilter(
  { q, classTypeId, status, uninvited }: Partial<StudentsQuery>,
  longWaitFrom: Date,
  namedTypeIds: string[],
): (eb: LearnerColumns) => Expression<SqlBool> {
  const booked = db.selectFrom(standings(longWaitFrom)).select('learnerId');
  return (eb) => {
    const conditions = [eb('users.isClosed', '=', false), q ? mentions(eb, q, namedTypeIds) : isStudent(eb)];
    if (classTypeId) conditions.push(isAmong(eb, bookedIn([classTypeId])));
    if (status === 'not_booked') conditions.push(isAmong(eb, booked, false));
    else if (status) conditions.push(isAmong(eb, booked.where('status', '=', status)));
    if (uninvited !== undefined) conditions.push(eb('users.isInvited', '=', !uninvited));
    return eb.and(conditions);
  };
}

export function inOrder<Row>(
  students: SelectQueryBuilder<Tables, 'learners' | 'users', Row>,
  { sort, order = sort === 'name' ? 'asc' : 'desc' }: StudentsQuery,
): typeof students {
  if (sort !== 'wait') return students.orderBy(`learners.${sort}`, order).orderBy('learners.id', order);
  return students
    .orderBy(
      (eb) =>
        eb
          .selectFrom('waiting_requests')
          .select((request) => request.fn.min('submittedAt').as('since'))
          .whereRef('learnerId', '=', 'learners.id'),
      (by) => (order === 'desc' ? by.asc() : by.desc()).nullsLast(),
    )
    .orderBy('learners.name')
    .orderBy('learners.id');
}
