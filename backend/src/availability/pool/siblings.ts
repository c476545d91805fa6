/** Siblings who are to come at the same hour. */

import { partition } from 'es-toolkit/array';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { dayAndTime, weekMinute, type DayAndTime, type Slot } from '../../contract/week.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { db } from '../tables.ts';

/**
 * One request that asks is enough for all the family's children. The account holder counts only if their own request
 * asks, since a parent's class has nothing to do with it.
 */
const ASKING = db
  .selectFrom('availability_requests as asked')
  .innerJoin('learners as asker', 'asker.id', 'asked.learnerId')
  .innerJoin('learners as sibling', (on) =>
    on
      .onRef('sibling.userId', '=', 'asker.userId')
      .on((eb) => eb('sibling.isHolder', '=', false).or('sibling.id', '=', eb.ref('asker.id'))),
  )
  .select('sibling.id')
  .where('asked.withSiblings', '=', true)
  .where('asked.closedAt', 'is', null);

export interface Sibling {
  learnerId: string;
  userId: string;
  name: string;
  isWaiting: boolean;
  /** Of the classes in which they hold a seat or an offer. */
  meetings: Slot[];
}

/** All the siblings in the families of these learners, by family. */
export async function readSiblings(database: Database, learnerIds: readonly string[]): Promise<Map<string, Sibling[]>> {
  const families = db.selectFrom('learners').select('userId').where('id', '=', anyOf(learnerIds));
  const siblings = await database.rows(
    db
      .selectFrom('learners as l')
      .select((eb) => [
        'l.id as learnerId',
        'l.userId',
        'l.name',
        eb
          .exists(eb.selectFrom('waiting_requests').select('id').whereRef('learnerId', '=', 'l.id'))
          .$castTo<boolean>()
          .as('isWaiting'),
        jsonArrayFrom(
          eb
            .selectFrom('held_seats as seat')
            .innerJoin('class_meetings as m', 'm.classId', 'seat.classId')
            .select(['m.weekday', 'm.startMinute'])
            .distinct()
            .whereRef('seat.learnerId', '=', 'l.id')
            .orderBy('m.weekday')
            .orderBy('m.startMinute'),
        ).as('meetings'),
      ])
      .where('l.id', 'in', ASKING.where('asker.userId', 'in', families))
      .orderBy('l.createdAt')
      .orderBy('l.id'),
  );
  return Map.groupBy(siblings, ({ userId }) => userId);
}

/** Nobody, unless the learner is one of them. */
export function siblingsOf(families: Map<string, Sibling[]>, userId: string, learnerId: string): Sibling[] {
  const [own, others] = partition(families.get(userId) ?? [], (sibling) => sibling.learnerId === learnerId);
  return own.length > 0 ? others : [];
}

/** Those who have or want a class, and would have none that starts with one of these meetings. */
export function apartFrom(
  meetings: readonly Slot[],
  siblings: readonly Sibling[],
  proposed: readonly (Slot & { learnerId: string })[],
): { name: string; at: DayAndTime | null }[] {
  const starts = meetings.map(weekMinute);
  return siblings.flatMap(({ learnerId, name, isWaiting, meetings: held }) => {
    const theirs = [...proposed.filter((slot) => slot.learnerId === learnerId), ...held];
    if (theirs.some((slot) => starts.includes(weekMinute(slot))) || (theirs.length === 0 && !isWaiting)) return [];
    return { name, at: theirs[0] ? dayAndTime(theirs[0]) : null };
  });
}
