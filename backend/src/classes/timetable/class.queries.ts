/** Reading classes. `c` is the class throughout. */
import type { StoredClassStatus } from '../../contract/choices.ts';
import type { AdminClass, AdminClassesQuery, ClassView } from '../../contract/classes.ts';
import type { PageQuery } from '../../contract/fields.ts';
import { dayOf, timeLabel, weekdayOf, type Slot } from '../../contract/week.ts';
import { allOf, containing, direction, sql, unplanned, type Sql } from '../../platform/database/sql.ts';

/** Joins `seats.enrolled`, `seats.offered` and `seats.waitlisted` to `c`. Counted, never stored, so never stale. */
export const WITH_SEATS = sql`
  left join lateral (
    select count(*) filter (where status = 'enrolled')::int as enrolled,
      count(*) filter (where status = 'offered')::int as offered,
      count(*) filter (where status = 'waitlisted')::int as waitlisted
    from enrollments where class_id = c.id and status in ('waitlisted', 'offered', 'enrolled')
  ) as seats on true`;

export const SEATS_TAKEN = sql`(select count(*) from enrollments where class_id = c.id and status in ('offered', 'enrolled'))`;

export const CLASS_JOINS = sql`
  join class_types t on t.id = c.class_type_id
  left join tutors tutor on tutor.id = c.tutor_id
  ${WITH_SEATS}`;

export type ClassRow = Omit<ClassView, 'day' | 'time' | 'spotsLeft' | 'status'> &
  Slot & { status: StoredClassStatus; openOffers: number };

export type AdminClassRow = ClassRow &
  Pick<AdminClass, 'tutorId' | 'meetingLink' | 'cancelReason' | 'minSize' | 'version'> & {
    createdAt: Date;
    endedAt: Date | null;
  };

export function classColumns(userId: string | undefined): Sql {
  return sql`
    c.id, c.class_type_id as "classTypeId", t.name as "classTypeName", t.category as "classTypeCategory", t.language,
    c.weekday, c.start_minute as "startMinute", c.lesson_minutes as "lessonMinutes", c.track, tutor.name as "tutorName",
    c.first_date as "firstDate", c.last_date as "lastDate", c.fee_note as "feeNote", c.total_spots as "totalSpots",
    c.status, seats.enrolled as "currentEnrollment", seats.offered as "openOffers", seats.waitlisted as "waitlistCount",
    c.id = any(array(
      select mine.class_id from learners l join enrollments mine on mine.learner_id = l.id
      where l.user_id = ${userId} and mine.status = 'enrolled'
    )) as "isEnrolled"`;
}

export function adminClassColumns(userId: string | undefined): Sql {
  return sql`${classColumns(userId)}, c.tutor_id as "tutorId", c.meeting_link as "meetingLink",
    c.cancel_reason as "cancelReason", least(t.min_size, c.total_spots) as "minSize", c.created_at as "createdAt",
    c.ended_at as "endedAt", c.version`;
}

export function classViewOf(row: ClassRow): ClassView {
  const spotsLeft = row.totalSpots - row.currentEnrollment - row.openOffers;
  return {
    id: row.id,
    classTypeId: row.classTypeId,
    classTypeName: row.classTypeName,
    classTypeCategory: row.classTypeCategory,
    language: row.language,
    day: dayOf(row.weekday),
    time: timeLabel(row.startMinute),
    lessonMinutes: row.lessonMinutes,
    track: row.track,
    tutorName: row.tutorName,
    firstDate: row.firstDate,
    lastDate: row.lastDate,
    feeNote: row.feeNote,
    totalSpots: row.totalSpots,
    spotsLeft,
    currentEnrollment: row.currentEnrollment,
    waitlistCount: row.waitlistCount,
    status: row.status === 'active' && spotsLeft === 0 ? 'full' : row.status,
    isEnrolled: row.isEnrolled,
  };
}

export function adminClassOf(row: AdminClassRow): AdminClass {
  const { tutorId, meetingLink, cancelReason, minSize, openOffers, version } = row;
  const fillRate = Math.round((100 * row.currentEnrollment) / row.totalSpots);
  const dates = { createdAt: row.createdAt.toISOString(), endedAt: row.endedAt?.toISOString() ?? null };
  return { ...classViewOf(row), tutorId, meetingLink, cancelReason, minSize, openOffers, fillRate, ...dates, version };
}

function hasStatus(status: ClassView['status']): Sql {
  if (status === 'full') return sql`c.status = 'active' and ${SEATS_TAKEN} >= c.total_spots`;
  return status === 'active' ? sql`c.status = 'active' and ${SEATS_TAKEN} < c.total_spots` : sql`c.status = ${status}`;
}

function hasType(word: string): Sql {
  return sql`c.class_type_id in (
    select id from class_types
    where lower(${word}) = any(array[language, lower(name)] || regexp_split_to_array(lower(category), '\\s*[,，、]\\s*'))
  )`;
}

function mentions(text: string): Sql {
  return sql`(c.class_type_id in (select id from class_types where name ilike ${containing(text)})
    or c.tutor_id in (select id from tutors where name ilike ${containing(text)}))`;
}

export function classFilter({
  classTypeId,
  classType,
  status,
  q,
  tutorId,
  day,
  isLive,
}: Partial<AdminClassesQuery>): Sql {
  return allOf(
    classTypeId && sql`c.class_type_id = ${classTypeId}`,
    classType && classType !== 'all' && hasType(classType),
    status && hasStatus(status),
    q && mentions(q),
    tutorId && sql`c.tutor_id = ${tutorId}`,
    day && sql`c.weekday = ${weekdayOf(day)}`,
    isLive !== undefined && (isLive ? sql`c.ended_at is null` : sql`c.ended_at is not null`),
  );
}

export const BY_SCHEDULE = sql`c.weekday, c.start_minute, c.id`;

export function adminOrder({ sort, order }: AdminClassesQuery): Sql {
  const way = direction(order);
  if (sort === 'createdAt') return sql`c.created_at ${way}, c.id`;
  if (sort === 'classTypeName')
    return sql`(select name from class_types where id = c.class_type_id) ${way}, ${BY_SCHEDULE}`;
  return sql`c.ended_at is not null, c.weekday ${way}, c.start_minute ${way}, c.id`;
}

export function countOfClasses(filter: Sql): Sql {
  return sql`select count(*) as total from classes c where ${filter}`;
}

/** The page is cut first, so that seats are counted for its classes alone. Each row carries the list's `total`. */
export function pageOfClasses(columns: Sql, filter: Sql, order: Sql, { limit, offset }: PageQuery): Sql {
  return sql`
    select ${columns}, (${countOfClasses(filter)}) as total
    from (select * from classes c where ${filter} order by ${order} limit ${unplanned(limit)} offset ${unplanned(offset)}) as c
    ${CLASS_JOINS}
    order by ${order}`;
}
