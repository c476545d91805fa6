/** What is read about a learner, for the list, their page and the family's download. */
import type { InferResult } from 'kysely';
import type { Place } from '../../contract/students.ts';
import { dayAndTime } from '../../contract/week.ts';
import { db } from '../tables.ts';
import { LEARNERS, isStudent } from './statuses.ts';

export const STUDENTS = LEARNERS.select((eb) => [
  'learners.id',
  'learners.name',
  'learners.alert',
  'learners.ageBand',
  'learners.isHolder',
  'learners.createdAt',
  'learners.userId',
  'users.name as accountName',
  'users.email',
  'users.phone',
  'users.role',
  'users.isInvited as isContactable',
  'users.getsMail',
  eb.parens(isStudent(eb)).$castTo<boolean>().as('isStudent'),
]);
export type StudentRow = InferResult<typeof STUDENTS>[number];

/** Current ones first, by day and time, and then the latest to end. */
export const PLACES = db
  .selectFrom('enrollments as e')
  .innerJoin('classes as c', 'c.id', 'e.classId')
  .innerJoin('class_types as type', 'type.id', 'c.classTypeId')
  .leftJoin('tutors', 'tutors.id', 'c.tutorId')
  .select([
    'e.id',
    'e.classId',
    'e.learnerId',
    'e.status',
    'e.source',
    'e.createdAt',
    'e.enrolledAt',
    'e.offerExpiresAt',
  ])
  .select(['c.classTypeId', 'c.weekday', 'c.startMinute', 'c.track', 'c.firstDate', 'c.lastDate'])
  .select((eb) => [
    'type.name as classTypeName',
    'tutors.name as tutorName',
    eb.fn.coalesce('e.endedAt', 'c.endedAt').as('endedAt'),
    eb
      .selectFrom('enrollments as ahead')
      .select((ahead) => ahead.fn.countAll<number>().as('count'))
      .whereRef('ahead.classId', '=', 'e.classId')
      .whereRef('ahead.place', '<=', 'e.place')
      .where('ahead.status', '=', 'waitlisted')
      .as('waitlistPosition'),
  ])
  .orderBy('endedAt', 'desc')
  .orderBy('c.weekday')
  .orderBy('c.startMinute')
  .orderBy('e.place');

export function placeOf({ weekday, startMinute, ...row }: InferResult<typeof PLACES>[number]): Place {
  return {
    ...row,
    ...dayAndTime({ weekday, startMinute }),
    waitlistPosition: row.status === 'waitlisted' ? row.waitlistPosition : null,
    offerExpiresAt: (row.status === 'offered' && row.offerExpiresAt?.toISOString()) || null,
    createdAt: row.createdAt.toISOString(),
    enrolledAt: row.enrolledAt?.toISOString() ?? null,
    endedAt: row.endedAt?.toISOString() ?? null,
  };
}

export const LESSONS = db
  .selectFrom('lesson_roster as roster')
  .innerJoin('classes', 'classes.id', 'roster.classId')
  .innerJoin('class_types', 'class_types.id', 'classes.classTypeId')
  .select(['roster.lessonId', 'roster.classId', 'roster.startsAt', 'class_types.name as classTypeName']);
