import { sql, type Sql } from '../../platform/database/sql.ts';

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
