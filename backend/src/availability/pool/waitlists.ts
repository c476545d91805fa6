/** Waitlists, as the source of a second class at the same hour. */
import type { SelectQueryBuilder } from 'kysely';
import { clashingClassId } from '../../classes/published.ts';
import type { Slot } from '../../contract/week.ts';
import { db, type Tables } from '../tables.ts';

type Queue = SelectQueryBuilder<Tables & { place: Tables['enrollments'] }, 'place', object>;

/** The waitlist places whose learner could take an offer at that hour, and has not already turned one down. */
export function placesInLine(now: Date): Queue {
  const invited = db
    .selectFrom('learners')
    .innerJoin('users', 'users.id', 'learners.userId')
    .select('learners.id')
    .where('users.isInvited', '=', true);
  return db
    .selectFrom('enrollments as place')
    .where('place.status', '=', 'waitlisted')
    .where('place.learnerId', 'in', invited)
    .where((eb) => eb(clashingClassId(eb.ref('place.classId'), eb.ref('place.learnerId'), now), 'is', null))
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('near_miss_classes as second')
            .innerJoin('enrollments as offer', 'offer.classId', 'second.classId')
            .whereRef('second.fullClassId', '=', 'place.classId')
            .whereRef('offer.learnerId', '=', 'place.learnerId')
            .where('offer.status', 'in', ['declined', 'expired', 'left']),
        ),
      ),
    );
}

export interface LongWaitlistRow {
  id: string;
  classTypeId: string;
  classTypeName: string;
  track: string | null;
  className: string | null;
  meetings: Slot[];
  totalSpots: number;
  waitlisted: number;
}

/** Those that could fill a class, longest first. */
export function longWaitlists(now: Date): SelectQueryBuilder<Tables & { c: Tables['classes'] }, 'c', LongWaitlistRow> {
  const queues = placesInLine(now)
    .select((eb) => ['place.classId', eb.fn.countAll<number>().as('waitlisted')])
    .groupBy('place.classId');
  return db
    .selectFrom('classes as c')
    .innerJoin(queues.as('queue'), 'queue.classId', 'c.id')
    .innerJoin('class_types as type', 'type.id', 'c.classTypeId')
    .select(['c.id', 'c.classTypeId', 'type.name as classTypeName', 'c.track', 'c.name as className', 'c.meetings'])
    .select(['c.totalSpots', 'queue.waitlisted'])
    .where('type.isActive', '=', true)
    .whereRef('queue.waitlisted', '>=', 'type.minSize')
    .orderBy('queue.waitlisted', 'desc')
    .orderBy('c.id');
}

/** The learners in line for one class, from its head. */
export function nextInLine(
  classId: string,
  now: Date,
): SelectQueryBuilder<Tables & { place: Tables['enrollments'] }, 'place', { learnerId: string }> {
  return placesInLine(now).select('place.learnerId').where('place.classId', '=', classId).orderBy('place.place');
}
