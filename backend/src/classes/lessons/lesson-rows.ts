/** Reading lessons. `lesson` is the lesson throughout. */
import { pick } from 'es-toolkit/object';
import type { InferResult } from 'kysely';
import type { LessonView, NamedLesson } from '../../contract/calendars.ts';
import { db } from '../tables.ts';
import type { Span } from './plan-lessons.ts';

export type LessonRow = Omit<LessonView, keyof Span | 'movedFrom'> & Span & { movedFrom: Date | null };

/** In order. Those that the timetable dropped (`cancelledBy`) are kept only so that calendars learn of it. */
export const LESSONS = db
  .selectFrom('lessons as lesson')
  .leftJoin('tutors as tutor', 'tutor.id', 'lesson.tutorId')
  .leftJoin('closures as closure', 'closure.id', 'lesson.closureId')
  .leftJoin('rooms as room', 'room.id', 'lesson.roomId')
  .select(['room.name as roomName', 'room.address as roomAddress', 'lesson.hasOwnRoom', 'lesson.date'])
  .select(['lesson.id', 'lesson.classId', 'lesson.startsAt', 'lesson.endsAt', 'lesson.movedFrom', 'lesson.note'])
  .select([
    'lesson.cancelledBy',
    'lesson.sequence',
    'lesson.changedAt',
    'closure.name as closureName',
    'tutor.name as tutorName',
  ])
  .select((eb) => [
    eb('lesson.cancelledBy', 'is not', null).$castTo<boolean>().as('isCancelled'),
    eb('lesson.week', 'is', null).$castTo<boolean>().as('isMakeUp'),
    eb('tutor.id', 'is not', null).and(eb.ref('lesson.hasSubstitute')).$castTo<boolean>().as('hasSubstitute'),
  ])
  .orderBy('lesson.startsAt')
  .orderBy('lesson.id');

/** `c` is its class, and `t` the class type. */
export const NAMED_LESSONS = LESSONS.innerJoin('classes as c', 'c.id', 'lesson.classId')
  .innerJoin('class_types as t', 't.id', 'c.classTypeId')
  .select(['c.classTypeId', 't.name as classTypeName', 'c.name as className', 'c.track']);

export function namedLessonOf(row: InferResult<typeof NAMED_LESSONS>[number]): NamedLesson {
  return { ...lessonViewOf(row), ...pick(row, ['classId', 'classTypeId', 'classTypeName', 'className', 'track']) };
}

export function lessonViewOf(row: LessonRow): LessonView {
  const { id, isCancelled, closureName, isMakeUp, hasSubstitute, tutorName, note } = row;
  const times = { startsAt: row.startsAt.toISOString(), endsAt: row.endsAt.toISOString() };
  const place = pick(row, ['roomName', 'roomAddress', 'hasOwnRoom']);
  const movedFrom = row.movedFrom?.toISOString() ?? null;
  return { id, ...times, isCancelled, closureName, movedFrom, isMakeUp, hasSubstitute, tutorName, ...place, note };
}
