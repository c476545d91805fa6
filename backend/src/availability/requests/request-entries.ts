/** Storing many requests in one statement, as an import needs. */
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Track } from '../../contract/tracks.ts';
import { sortMarks, type Mark } from '../../contract/week.ts';
import { arrayOf, json, type Query } from '../../platform/database/queries.ts';
import type { RequestEvent } from '../events.ts';
import { db, type Tables } from '../tables.ts';
import { userOf, type Which } from './request-states.ts';

export interface RequestEntry {
  learnerId: string;
  classTypeId: string;
  track: Track;
  marks: readonly Mark[];
}

function from(entries: readonly RequestEntry[]): SelectQueryBuilder<Tables & { entry: RequestEntry }, 'entry', object> {
  const rows = entries.map(({ learnerId, classTypeId, track, marks }) => ({
    learner_id: learnerId,
    class_type_id: classTypeId,
    track,
    marks: sortMarks(marks),
  }));
  const table = sql<RequestEntry>`jsonb_to_recordset(${json(rows)})`;
  return db.selectFrom(table.as<'entry'>(sql`entry (learner_id uuid, class_type_id uuid, track text, marks text[])`));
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
    .columns(['learnerId', 'classTypeId', 'track', 'marks', 'state', 'submittedAt', 'earlierEnrollments'])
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
          'track',
          'marks',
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
        .doUpdateSet((eb) => ({ track: eb.ref('excluded.track'), marks: eb.ref('excluded.marks') }))
        .where((eb) =>
          eb('availability_requests.track', '<>', eb.ref('excluded.track')).or(
            'availability_requests.marks',
            '<>',
            eb.ref('excluded.marks'),
          ),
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
