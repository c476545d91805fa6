/** Clashes of single lessons. Those of whole classes are in `timetable/clashes.ts`. */
import { dayOf, timeLabel } from '../../contract/week.ts';
import { MINUTE } from '../../platform/clock.ts';
import type { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { conflict } from '../../platform/http/problem.ts';
import { mondayOf, schoolMoment } from '../../platform/school-time.ts';
import { overlap, type PlannedLesson } from './plan-lessons.ts';

/** "Tuesday 2 March 2027 at 7:00 PM". */
export function lessonLabel(startsAt: Date, timeZone: string): string {
  const { weekday, startMinute } = schoolMoment(startsAt, timeZone);
  const date = startsAt.toLocaleDateString('en-GB', { timeZone, dateStyle: 'long' });
  return `${dayOf(weekday)} ${date} at ${timeLabel(startMinute)}`;
}

/** For each wanted lesson whose tutor is taken, the lesson in its way. Those already `held` win, then the earlier listed. */
export function tutorClashes(wanted: PlannedLesson[], held: PlannedLesson[]): Map<PlannedLesson, PlannedLesson> {
  const diaries = Map.groupBy(held, ({ tutorId }) => tutorId);
  const clashes = new Map<PlannedLesson, PlannedLesson>();
  for (const lesson of wanted) {
    const diary = diaries.get(lesson.tutorId) ?? [];
    diaries.set(lesson.tutorId, diary);
    const other = diary.find((taken) => overlap(taken, lesson));
    if (other) clashes.set(lesson, other);
    else diary.push(lesson);
  }
  return clashes;
}

interface Busy {
  className: string;
  isSameClass: boolean;
  tutorName: string | null;
  learnerName: string | null;
}

/**
 * Refuses a lesson placed by hand if its class, its tutor or (with `forLearners`) one of its learners is busy then.
 * A week that is not planned yet counts by the other class's pattern.
 */
export async function refuseBusy(
  database: Database,
  lesson: PlannedLesson,
  { timeZone, forLearners }: { timeZone: string; forLearners: boolean },
): Promise<void> {
  const { id, classId, tutorId, startsAt, endsAt } = lesson;
  const { date, weekday, startMinute } = schoolMoment(startsAt, timeZone);
  const endMinute = startMinute + (endsAt.getTime() - startsAt.getTime()) / MINUTE;
  const members = sql`select learner_id from enrollments where class_id = ${classId} and status in ('offered', 'enrolled')`;
  await database.run(sql`select from learners where id in (${members}) order by id for no key update`);
  const busy = await database.rows<Busy>(sql`
    with meeting as (
      select class_id, tutor_id from lessons
      where id <> ${id} and cancelled_by is null and starts_at < ${endsAt} and ends_at > ${startsAt}
        and starts_at > ${startsAt}::timestamptz - interval '1 day'
      union all
      select c.id, c.tutor_id from classes c
      where c.ended_at is null and c.weekday = ${weekday}
        and c.start_minute < ${endMinute} and c.start_minute + c.lesson_minutes > ${startMinute}
        and daterange(c.first_date, c.last_date, '[]') @> ${date}::date
        and not exists (select from lessons where class_id = c.id and week = ${mondayOf(date)})
    )
    select t.name as "className", c.id = ${classId} as "isSameClass",
      (select name from tutors where id = meeting.tutor_id and id = ${tutorId}) as "tutorName",
      (select min(l.name) from enrollments e join learners l on l.id = e.learner_id
        where e.class_id = c.id and e.status in ('offered', 'enrolled') and l.id in (${members})) as "learnerName"
    from meeting join classes c on c.id = meeting.class_id join class_types t on t.id = c.class_type_id`);

  const when = lessonLabel(startsAt, timeZone);
  if (busy.some(({ isSameClass }) => isSameClass))
    throw conflict('lesson_clash', `This class already has a lesson on ${when}`, 'time');
  const taught = busy.find(({ tutorName }) => tutorName);
  if (taught)
    throw conflict('tutor_clash', `${taught.tutorName} already teaches ${taught.className} on ${when}`, 'tutorId');
  const attended = forLearners && busy.find(({ learnerName }) => learnerName);
  if (attended)
    throw conflict('learner_clash', `${attended.learnerName} already has ${attended.className} on ${when}`, 'time');
}
