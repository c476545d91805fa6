/** Who would be in two places at once. These join `class_overlaps` to the people in it. */
import {
  type AliasableExpression,
  type Compilable,
  type Expression,
  type InferResult,
  type RawBuilder,
  sql,
} from 'kysely';
import type { Slot } from '../../contract/week.ts';
import { anyOf, type Query } from '../../platform/database/queries.ts';
import type { SeatDates } from '../events.ts';
import { db } from '../tables.ts';
import type { Pair } from './claim.ts';

/** As a range, to set against a view's `dates`. */
function rangeOf({ startsOn = null, endsOn = null }: Partial<SeatDates>): RawBuilder<string> {
  return sql`daterange(${startsOn}::date, ${endsOn}::date, '[]')`;
}

/** The other class that keeps a learner from a seat in this one, or null. An offer holds an hour as a seat does. */
export function clashingClassId(
  classId: Expression<string>,
  learnerId: Expression<string>,
  now: Date,
  dates: Partial<SeatDates> = {},
): RawBuilder<string | null> {
  return sql`clashing_class_id(${classId}, ${learnerId}, ${now}, ${rangeOf(dates)})`;
}

/** One of a class's meetings, and the meeting that is in its way, whose weekly time this has. */
export interface ClashRow extends Slot {
  classId: string;
  lessonId: string | null;
  otherLessonId: string | null;
  otherClassName: string;
  /** Null when it is the two weekly times that clash. */
  startsAt: Date | null;
  /** The learner, tutor or room. Null when a class clashes with itself. */
  sharedId: string | null;
  sharedName: string | null;
}

const overlaps = db
  .selectFrom('class_overlaps as o')
  .innerJoin('classes as other', 'other.id', 'o.otherClassId')
  .innerJoin('class_types as otherType', 'otherType.id', 'other.classTypeId')
  .select(['o.classId', 'o.lessonId', 'o.otherLessonId', 'o.startsAt', 'o.weekday', 'o.startMinute'])
  .select((eb) => eb.fn.coalesce('other.name', 'otherType.name').as('otherClassName'))
  .orderBy('o.startsAt', (order) => order.nullsFirst());

function coming(now: Date): typeof overlaps {
  return overlaps.where((eb) => eb('o.startsAt', 'is', null).or('o.startsAt', '>', now));
}

/** All that takes place at the same time as one lesson. */
export function rivalsOf(
  lessonId: string,
): Query<{ otherClassName: string; otherTutorId: string | null; otherRoomId: string | null }> {
  return overlaps.select(['o.otherTutorId', 'o.otherRoomId']).where('o.lessonId', '=', lessonId);
}

/** A seat is in all its class's meetings, and a guest in one lesson. */
function concerns(guestLessonId: Expression<string | null>, side: 'lessonId' | 'otherLessonId'): RawBuilder<boolean> {
  return sql`(${guestLessonId} is null or ${guestLessonId} = ${sql.ref(`o.${side}`)})`;
}

/** What a learner already has at the time of a lesson. */
export function clashesOfGuest(
  lessonId: Expression<string>,
  learnerId: Expression<string>,
): Expression<unknown> & Compilable<unknown> {
  return db
    .selectFrom('class_overlaps as o')
    .innerJoin('learner_times as held', 'held.classId', 'o.otherClassId')
    .where('o.lessonId', '=', lessonId)
    .where('held.learnerId', '=', learnerId)
    .whereRef('o.dates', '&&', 'held.dates')
    .where((eb) => concerns(eb.ref('held.lessonId'), 'otherLessonId'));
}

export function ownClashes(classIds: string[], now: Date): Query<ClashRow> {
  return coming(now)
    .select((eb) => [eb.lit(null).as('sharedId'), eb.lit(null).as('sharedName')])
    .where('o.classId', '=', anyOf(classIds))
    .whereRef('o.otherClassId', '=', 'o.classId');
}

/** Past lessons count too: they are the record of a tutor's hours, and the database refuses them like any other. */
function everBooked(classIds: string[], now: Date): typeof overlaps {
  return overlaps
    .where('o.classId', '=', anyOf(classIds))
    .where((eb) =>
      eb.or([
        eb('o.startsAt', 'is', null),
        eb('o.startsAt', '>', now),
        eb('o.lessonId', 'is not', null).and('o.otherLessonId', 'is not', null),
      ]),
    );
}

export function tutorClashes(classIds: string[], now: Date): Query<ClashRow> {
  return everBooked(classIds, now)
    .innerJoin('tutors as tutor', 'tutor.id', 'o.tutorId')
    .select(['tutor.id as sharedId', 'tutor.name as sharedName'])
    .whereRef('o.otherTutorId', '=', 'o.tutorId');
}

export function roomClashes(classIds: string[], now: Date): Query<ClashRow> {
  return everBooked(classIds, now)
    .innerJoin('rooms as room', 'room.id', 'o.roomId')
    .select(['room.id as sharedId', 'room.name as sharedName'])
    .whereRef('o.otherRoomId', '=', 'o.roomId');
}

/** For those who hold a seat or are guests in these classes or, given a learner, for that learner as if they held one. */
export function learnerClashes(classIds: string[], now: Date, learnerId?: string): Query<ClashRow> {
  const holders = db
    .selectFrom('learner_times')
    .select(['classId', 'learnerId', 'dates', 'lessonId'])
    .where('classId', '=', anyOf(classIds))
    .where('endsAt', '>', now);
  const applicant = db
    .selectFrom(['classes', 'learners'])
    .select(['classes.id as classId', 'learners.id as learnerId', rangeOf({}).as('dates')])
    .select(sql<string | null>`null::uuid`.as('lessonId'))
    .where('classes.id', '=', anyOf(classIds));
  const seats: AliasableExpression<InferResult<typeof holders>[number]> = learnerId
    ? applicant.where('learners.id', '=', learnerId)
    : holders;
  return db
    .selectFrom(seats.as('seat'))
    .innerJoin('learners as l', 'l.id', 'seat.learnerId')
    .innerJoin('learner_times as held', (on) =>
      on.onRef('held.learnerId', '=', 'l.id').onRef('held.classId', '<>', 'seat.classId').on('held.endsAt', '>', now),
    )
    .crossJoinLateral((eb) =>
      coming(now)
        .where('o.classId', '=', eb.ref('seat.classId'))
        .where('o.otherClassId', '=', eb.ref('held.classId'))
        .where(concerns(eb.ref('seat.lessonId'), 'lessonId'))
        .where(concerns(eb.ref('held.lessonId'), 'otherLessonId'))
        .where('o.dates', '&&', eb.parens(eb('seat.dates', '*', eb.ref('held.dates'))))
        .as('clash'),
    )
    .selectAll('clash')
    .select(['l.id as sharedId', 'l.name as sharedName'])
    .orderBy('clash.startsAt', (order) => order.nullsFirst());
}

/** Lessons that have begun, on some days, for which a seat that was dated back puts its learner on two registers. */
export function pastClashes({ classId, learnerId }: Pair, dates: SeatDates, now: Date): Query<ClashRow> {
  const attended = db.selectFrom('lesson_roster').select('lessonId').where('learnerId', '=', learnerId);
  return overlaps
    .innerJoin('learners as l', (on) => on.on('l.id', '=', learnerId))
    .select(['l.id as sharedId', 'l.name as sharedName'])
    .where('o.classId', '=', classId)
    .where('o.startsAt', '<=', now)
    .where('o.dates', '&&', rangeOf(dates))
    .where('o.lessonId', 'in', attended)
    .where('o.otherLessonId', 'in', attended);
}
