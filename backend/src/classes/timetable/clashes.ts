import { dayAndTime, type Slot } from '../../contract/week.ts';
import type { Database } from '../../platform/database/database.ts';
import { sql, type Sql } from '../../platform/database/sql.ts';
import { conflict, refusal, type Problem } from '../../platform/http/problem.ts';

/** Someone's other class. */
export interface Clash extends Slot {
  name: string;
  className: string;
}

/** Whether the live class `other` meets during the hours and dates of class `c`. */
export const OTHER_OVERLAPS = sql`
  other.id <> c.id and other.ended_at is null and other.weekday = c.weekday
  and other.start_minute < c.start_minute + c.lesson_minutes and c.start_minute < other.start_minute + other.lesson_minutes
  and daterange(other.first_date, other.last_date, '[]') && daterange(c.first_date, c.last_date, '[]')`;

/** A query for the `Clash`, if any, of learner `l` with class `c`. An offer holds an hour as a seat does. */
export const LEARNER_CLASH: Sql = sql`
  select l.name, (select name from class_types where id = other.class_type_id) as "className", other.weekday,
    other.start_minute as "startMinute"
  from enrollments held join classes other on other.id = held.class_id
  where held.learner_id = l.id and held.status in ('offered', 'enrolled') and ${OTHER_OVERLAPS}
  limit 1`;

export function learnerClashRefusal(clash: Clash, field?: string): Problem {
  return refusal('learner_clash', { learner: clash.name, className: clash.className, ...dayAndTime(clash) }, field);
}

/** Checks the class as it is stored. The tutor stays locked, so no other class can take the hour meanwhile. */
export async function refuseTutorClash(database: Database, classId: string): Promise<void> {
  await database.run(
    sql`select from tutors where id = (select tutor_id from classes where id = ${classId}) for no key update`,
  );
  const clash = await database.row<Clash>(sql`
    select tutor.name, other_type.name as "className", other.weekday, other.start_minute as "startMinute"
    from classes c
    join tutors tutor on tutor.id = c.tutor_id
    join classes other on other.tutor_id = c.tutor_id and ${OTHER_OVERLAPS}
    join class_types other_type on other_type.id = other.class_type_id
    where c.id = ${classId}`);
  if (!clash) return;
  const { day, time } = dayAndTime(clash);
  throw conflict('tutor_clash', `${clash.name} already teaches ${clash.className} on ${day} at ${time}`, 'tutorId');
}

/** Checks everyone who holds a seat in the class as it is stored, and keeps them locked likewise. */
export async function refuseMemberClash(database: Database, classId: string): Promise<void> {
  const members = sql`select learner_id from enrollments where class_id = ${classId} and status in ('offered', 'enrolled')`;
  await database.run(sql`select from learners where id in (${members}) order by id for no key update`);
  const clash = await database.row<Clash>(sql`
    select clash.* from classes c, learners l, lateral (${LEARNER_CLASH}) as clash
    where c.id = ${classId} and l.id in (${members})`);
  if (clash) throw learnerClashRefusal(clash, 'time');
}
