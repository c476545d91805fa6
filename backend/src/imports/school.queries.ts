import { WITH_SEAT, REQUEST_STATUS } from '../availability/requests/request.queries.ts';
import { WITH_SEATS } from '../classes/timetable/class.queries.ts';
import { sql, type Sql } from '../platform/database/sql.ts';

export const COURSES = sql`
  select id, name, language, is_active as "isActive", lesson_minutes as "lessonMinutes" from class_types order by position`;

export const TUTORS = sql`select id, name, languages, is_active as "isActive" from tutors`;

/** `KnownClass` rows, in timetable order. `c` is the class. */
export function classesWhere(condition: Sql): Sql {
  return sql`
    select c.id, t.name as "courseName", t.language, c.status, c.weekday, c.start_minute as "startMinute", c.track,
      c.lesson_minutes as "lessonMinutes", c.first_date as "firstDate", c.last_date as "lastDate", c.tutor_id as "tutorId",
      tutor.name as "tutorName", c.total_spots as "totalSpots", c.meeting_link as "meetingLink", c.fee_note as "feeNote",
      seats.enrolled + seats.offered as taken, seats.waitlisted
    from classes c join class_types t on t.id = c.class_type_id left join tutors tutor on tutor.id = c.tutor_id ${WITH_SEATS}
    where ${condition}
    order by c.weekday, c.start_minute, t.name, c.track, tutor.name, c.id`;
}

export function oddLessonsAfter(now: Date, timeZone: string): Sql {
  return sql`
    select lesson.tutor_id as "tutorId", t.name as "courseName", extract(isodow from start)::int as weekday,
      (extract(epoch from start::time) / 60)::int as "startMinute", start::date as "firstDate", start::date as "lastDate",
      (extract(epoch from lesson.ends_at - lesson.starts_at) / 60)::int as "lessonMinutes"
    from lessons lesson join classes c on c.id = lesson.class_id join class_types t on t.id = c.class_type_id,
      timezone(${timeZone}, lesson.starts_at) as start
    where lesson.starts_at > ${now} and lesson.cancelled_by is null and lesson.tutor_id is not null
      and (lesson.week is null or lesson.moved_from is not null or lesson.has_substitute)`;
}

/** `KnownFamily` rows, in the order of their addresses. `u` is the account. */
export function familiesWhere(condition: Sql): Sql {
  const places = sql`
    select json_build_object('classId', class_id, 'status', status)
    from enrollments where learner_id = l.id and ended_at is null order by place`;
  const requests = sql`
    select json_build_object('courseName', t.name, 'language', t.language, 'track', r.track, 'marks', r.marks,
      'isOpen', ${REQUEST_STATUS} not in ('placed', 'withdrawn'))
    from availability_requests r join class_types t on t.id = r.class_type_id ${WITH_SEAT}
    where r.learner_id = l.id order by r.closed_at desc nulls first, t.name`;
  return sql`
    select u.id, u.email, u.name, u.phone,
      u.role = 'student' and u.password_hash is not null and u.email_confirmed_at is null as "isUnproven",
      (
        select json_agg(
          json_build_object('id', l.id, 'name', l.name, 'ageBand', l.age_band, 'isHolder', l.is_holder,
            'places', array(${places}), 'requests', array(${requests}))
          order by l.is_holder desc, l.name, l.id
        )
        from learners l where l.user_id = u.id
      ) as learners
    from users u where u.closed_at is null and ${condition} order by u.email`;
}
