/** Storing many requests in one statement, as an import needs. */
import { sql, type SelectQueryBuilder } from 'kysely';
import { sortMarks, type Mark } from '../../contract/marks.ts';
import type { Track } from '../../contract/tracks.ts';
import { arrayOf, json, type Query } from '../../platform/database/queries.ts';
import type { RequestEvent } from '../events.ts';
import { db, type Tables } from '../tables.ts';
import { userOf, type Which } from './request-states.ts';

export interface RequestEntry {
  learnerId: string;
  classTypeId: string;
  track: Track;
  /** Those that are `ifNeeded` too. */
  marks: readonly Mark[];
  ifNeeded: readonly Mark[];
  gridLastMinute: number;
  withSiblings: boolean;
}

const WISHES = ['track', 'marks', 'ifNeeded', 'withSiblings'] as const;

function from(entries: readonly RequestEntry[]): SelectQueryBuilder<Tables & { entry: RequestEntry }, 'entry', object> {
  const rows = entries.map(({ learnerId, classTypeId, track, marks, ifNeeded, gridLastMinute, withSiblings }) => ({
    learner_id: learnerId,
    class_type_id: classTypeId,
    track,
    marks: sortMarks(marks),
    if_needed: sortMarks(ifNeeded),
    grid_last_minute: gridLastMinute,
    with_siblings: withSiblings,
  }));
  const table = sql<RequestEntry>`jsonb_to_recordset(${json(rows)})`;
  return db.selectFrom(
    table.as<'entry'>(
      sql`entry (learner_id uuid, class_type_id uuid, track text, marks text[], if_needed text[], grid_last_minute int, with_siblings boolean)`,
    ),
  );
}

/** The requests of these learners for these class types. */
export function isAmong(entries: readonly RequestEntry[]): Which {
  const pairs = from(entries).select(['learnerId', 'classTypeId']).$asTuple('learnerId', 'classTypeId');
  return (eb) => eb(eb.refTuple('learnerId', 'classTypeId'), 'in', pairs);
}

/** Adds each, or edits the open one. It gives no row for an entry that changes nothing. */
export function upsertOf(
  entries: readonly RequestEntry[],
  submittedAt: Date,
): Query<RequestEvent & { isNew: boolean }> {
  return db
    .insertInto('availability_requests')
    .columns(['learnerId', 'classTypeId', ...WISHES, 'gridLastMinute', 'state', 'submittedAt', 'earlierEnrollments'])
    .expression(
      from(entries).select((eb) => {
        // Not a join, which PostgreSQL may start at the classes when an import has outrun its statistics.
        const earlier = eb
          .selectFrom('enrollments as e')
          .select('e.id')
          .whereRef('e.learnerId', '=', 'entry.learnerId')
          .where('e.status', '<>', 'waitlisted')
          .where('entry.classTypeId', '=', (inner) =>
            inner.selectFrom('classes').select('classes.classTypeId').whereRef('classes.id', '=', 'e.classId'),
          );
        return [
          'learnerId',
          'classTypeId',
          ...WISHES,
          'gridLastMinute',
          eb.val('open').as('state'),
          eb.val(submittedAt).as('submittedAt'),
          arrayOf(earlier).as('earlierEnrollments'),
        ];
      }),
    )
    .onConflict((open) =>
      open
        .columns(['learnerId', 'classTypeId'])
        .where('closedAt', 'is', null)
        .doUpdateSet((eb) => ({
          ...Object.fromEntries(WISHES.map((column) => [column, eb.ref(`excluded.${column}`)])),
          // The same marks keep the meaning that they had.
          gridLastMinute: eb
            .case()
            .when('availability_requests.marks', '=', eb.ref('excluded.marks'))
            .then(eb.ref('availability_requests.gridLastMinute'))
            .else(eb.ref('excluded.gridLastMinute'))
            .end(),
        }))
        .where((eb) =>
          eb.or(WISHES.map((column) => eb(`availability_requests.${column}`, '<>', eb.ref(`excluded.${column}`)))),
        ),
    )
    .returning((eb) => [
      'id as requestId',
      'classTypeId',
      'learnerId',
      userOf(eb).as('userId'),
      sql<boolean>`xmax = 0`.as('isNew'),
    ]);
}
