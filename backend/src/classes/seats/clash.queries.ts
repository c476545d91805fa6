/** Who would be in two places at once. These join `class_overlaps` to the people in it. */
import { sql, type Expression, type RawBuilder } from 'kysely';
import type { Slot } from '../../contract/week.ts';
import { anyOf, type Query } from '../../platform/database/queries.ts';
import { db } from '../tables.ts';

/** The other class that keeps a learner from a seat in this one, or null. An offer holds an hour as a seat does. */
export function clashingClassId(
  classId: Expression<string>,
  learnerId: Expression<string>,
  now: Date,
): RawBuilder<string | null> {
  return sql`clashing_class_id(${classId}, ${learnerId}, ${now})`;
}

/** One of a class's meetings, and the meeting that is in its way, whose weekly time this has. */
export interface ClashRow extends Slot {
  classId: string;
  lessonId: string | null;
  otherLessonId: string | null;
  otherClassName: string;
  /** Null when it is the two weekly times that clash. */
  startsAt: Date | null;
  /** Null when a class clashes with itself. */
  personId: string | null;
  personName: string | null;
}

const overlaps = db
  .selectFrom('class_overlaps as o')
  .innerJoin('classes as other', 'other.id', 'o.otherClassId')
  .innerJoin('class_types as otherType', 'otherType.id', 'other.classTypeId')
  .select(['o.classId', 'o.lessonId', 'o.otherLessonId', 'o.startsAt'])
  .select(['other.weekday', 'other.startMinute', 'otherType.name as otherClassName'])
  .orderBy('o.startsAt', (order) => order.nullsFirst());

function coming(now: Date): typeof overlaps {
  return overlaps.where((eb) => eb('o.startsAt', 'is', null).or('o.startsAt', '>', now));
}

export function ownClashes(classIds: string[], now: Date): Query<ClashRow> {
  return coming(now)
    .select((eb) => [eb.lit(null).as('personId'), eb.lit(null).as('personName')])
    .where('o.classId', '=', anyOf(classIds))
    .whereRef('o.otherClassId', '=', 'o.classId');
}

/** Past lessons count too, since they are the record of a tutor's hours. */
export function tutorClashes(classIds: string[], now: Date): Query<ClashRow> {
  return overlaps
    .innerJoin('tutors as tutor', 'tutor.id', 'o.tutorId')
    .select(['tutor.id as personId', 'tutor.name as personName'])
    .where('o.classId', '=', anyOf(classIds))
    .whereRef('o.otherTutorId', '=', 'o.tutorId')
    .where((eb) =>
      eb.or([
        eb('o.startsAt', 'is', null),
        eb('o.startsAt', '>', now),
        eb('o.lessonId', 'is not', null).and('o.otherLessonId', 'is not', null),
      ]),
    );
}

/** For those who hold a seat in these classes or, given a learner, for that learner whether they hold one or not. */
export function learnerClashes(classIds: string[], now: Date, learnerId?: string): Query<ClashRow> {
  const holders = db.selectFrom('held_seats').select(['classId', 'learnerId']).where('classId', '=', anyOf(classIds));
  const applicant = db
    .selectFrom(['classes', 'learners'])
    .select(['classes.id as classId', 'learners.id as learnerId'])
    .where('classes.id', '=', anyOf(classIds));
  return db
    .selectFrom((learnerId ? applicant.where('learners.id', '=', learnerId) : holders).as('seat'))
    .innerJoin('learners as l', 'l.id', 'seat.learnerId')
    .innerJoin('held_seats as held', (on) =>
      on.onRef('held.learnerId', '=', 'l.id').onRef('held.classId', '<>', 'seat.classId').on('held.isLive', '=', true),
    )
    .crossJoinLateral((eb) =>
      coming(now)
        .where('o.classId', '=', eb.ref('seat.classId'))
        .where('o.otherClassId', '=', eb.ref('held.classId'))
        .as('clash'),
    )
    .selectAll('clash')
    .select(['l.id as personId', 'l.name as personName'])
    .orderBy('clash.startsAt', (order) => order.nullsFirst());
}
