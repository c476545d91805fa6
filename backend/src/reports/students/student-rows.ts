/** What is read about a learner for the list and their page. */
import { pick } from 'es-toolkit/object';
import type { InferResult } from 'kysely';
import { enrollmentRows, enrollmentViewOf } from '../../classes/published.ts';
import type { Place } from '../../contract/students.ts';
import { scheduleOf } from '../../contract/week.ts';
import type { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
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

/** Current ones by day and time, or past ones with the latest to end first. */
export async function readPlaces(
  database: Database,
  learnerIds: string[],
  when: 'current' | 'past',
  now: Date,
): Promise<Place[]> {
  const rows = await database.rows(
    enrollmentRows(now)
      .innerJoin('classes as c', 'c.id', 'e.classId')
      .innerJoin('class_types as type', 'type.id', 'c.classTypeId')
      .leftJoin('tutors', 'tutors.id', 'c.tutorId')
      .leftJoin('rooms', 'rooms.id', 'c.roomId')
      .select(['c.name as className', 'rooms.name as roomName'])
      .select(['c.classTypeId', 'c.meetings', 'c.track', 'c.firstDate', 'c.lastDate'])
      .select(['c.endedAt as classEndedAt', 'type.name as classTypeName', 'tutors.name as tutorName'])
      .where('e.learnerId', '=', anyOf(learnerIds))
      .where((eb) => eb(eb.fn.coalesce('e.endedAt', 'c.endedAt'), when === 'past' ? 'is not' : 'is', null))
      .orderBy((eb) => eb.fn.coalesce('e.endedAt', 'c.endedAt'), 'desc')
      .orderBy('c.weekday')
      .orderBy('c.startMinute')
      .orderBy('e.place'),
  );
  return rows.map((row) => ({
    ...enrollmentViewOf({ ...row, endedAt: row.endedAt ?? row.classEndedAt }),
    ...scheduleOf(row),
    ...pick(row, [
      'classTypeId',
      'classTypeName',
      'className',
      'track',
      'tutorName',
      'roomName',
      'firstDate',
      'lastDate',
    ]),
  }));
}

export const LESSONS = db
  .selectFrom('lesson_roster as roster')
  .innerJoin('classes', 'classes.id', 'roster.classId')
  .innerJoin('class_types', 'class_types.id', 'classes.classTypeId')
  .innerJoin('lessons', 'lessons.id', 'roster.lessonId')
  .leftJoin('rooms', 'rooms.id', 'lessons.roomId')
  .select(['classes.name as className', 'rooms.name as roomName'])
  .select(['roster.lessonId', 'roster.classId', 'roster.startsAt', 'class_types.name as classTypeName']);
