/** Reading lessons. `lesson` is the lesson throughout. */
import type { LessonView } from '../../contract/calendars.ts';
import { sql } from '../../platform/database/sql.ts';
import type { Span } from './plan-lessons.ts';

export type LessonRow = Omit<LessonView, keyof Span | 'movedFrom'> & Span & { movedFrom: Date | null };

export const LESSON_JOINS = sql`
  left join tutors tutor on tutor.id = lesson.tutor_id
  left join closures closure on closure.id = lesson.closure_id`;

export const LESSON_COLUMNS = sql`
  lesson.id, lesson.starts_at as "startsAt", lesson.ends_at as "endsAt", lesson.cancelled_by is not null as "isCancelled",
  closure.name as "closureName", lesson.moved_from as "movedFrom", lesson.week is null as "isMakeUp",
  lesson.has_substitute and tutor.id is not null as "hasSubstitute", tutor.name as "tutorName", lesson.note`;

/** A lesson that the timetable dropped is kept only so that calendars learn of it. */
export const IS_ON_TIMETABLE = sql`lesson.cancelled_by is distinct from 'timetable'`;

export function lessonViewOf(row: LessonRow): LessonView {
  const { id, isCancelled, closureName, isMakeUp, hasSubstitute, tutorName, note } = row;
  const times = { startsAt: row.startsAt.toISOString(), endsAt: row.endsAt.toISOString() };
  const movedFrom = row.movedFrom?.toISOString() ?? null;
  return { id, ...times, isCancelled, closureName, movedFrom, isMakeUp, hasSubstitute, tutorName, note };
}

/** The ids of those who hold a seat for the lesson, held one at the time, or are marked for it anyway. */
export const LESSON_LEARNERS = sql`
  select learner_id from enrollments
  where class_id = lesson.class_id and enrolled_at < lesson.ends_at and (ended_at is null or ended_at > lesson.starts_at)
  union select learner_id from attendance where lesson_id = lesson.id`;
