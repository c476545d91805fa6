/** Everything that matching knows. Each query has a fixed order, so that an unchanged pool has an unchanged digest. */
import { sql, type Sql } from '../../platform/database/sql.ts';
import { WITH_SEATS } from '../../classes/timetable/class.queries.ts';
import { ENROLLMENTS_SINCE, IS_WAITING, REQUESTS } from '../requests/request.queries.ts';
import type { Cohort } from './pool.ts';

const HOUR_OF_CLASS = sql`c.weekday, c.start_minute as "startMinute", c.lesson_minutes as minutes`;

function cohortRows(cohorts: readonly Cohort[]): Sql {
  return sql`select * from unnest(${cohorts.map(({ course }) => course)}::uuid[], ${cohorts.map(({ track }) => track)}::text[])`;
}

/** A cohort's learners come with their other requests, whose proposals take hours from them. */
export function waitingRequests(cohorts?: readonly Cohort[]): Sql {
  const scope = cohorts
    ? sql`r.learner_id in (
        select learner_id from availability_requests where state = 'open' and (class_type_id, track) in (${cohortRows(cohorts)})
      )`
    : sql`true`;
  return sql`
    select r.id, r.learner_id as student, r.class_type_id as course, r.track, r.marks, r.submitted_at as "submittedAt",
      u.is_contactable as "isContactable", t.language,
      (
        select coalesce(json_agg(json_build_object('weekday', c.weekday, 'startMinute', c.start_minute) order by e.id), '[]')
        ${ENROLLMENTS_SINCE} and e.status in ('declined', 'expired', 'left') and coalesce(e.offered_at, e.enrolled_at) is not null
      ) as declined
    from ${REQUESTS} join users u on u.id = l.user_id join class_types t on t.id = r.class_type_id
    where ${IS_WAITING} and u.closed_at is null and ${scope}
    order by r.submitted_at, r.id`;
}

/** An archived type needs a tutor and is taught by none, which stops new classes and leaves its free seats open. */
export const COURSES = sql`
  select id, lesson_minutes as "lessonMinutes", min_size as "minSize", max_size as "maxSize",
    needs_tutor or not is_active as "needsTutor", is_active as "isActive"
  from class_types order by id`;

function coursesIn(languages: Sql): Sql {
  return sql`array(select id::text from class_types where is_active and language = any(${languages}) order by id)`;
}

/** A class and its copy for the next term share an hour, and count once against the weekly limit. */
export const TUTORS = sql`
  select tutor.id, ${coursesIn(sql`tutor.languages`)} as courses, tutor.availability as marks, taught.busy,
    greatest(0, tutor.max_classes - taught.count)::int as "maxClasses"
  from tutors tutor, lateral (
    select count(*), coalesce(json_agg(hours order by hours), '[]') as busy
    from (select distinct ${HOUR_OF_CLASS} from classes c where c.tutor_id = tutor.id and c.ended_at is null) as hours
  ) as taught
  where tutor.is_active order by tutor.id`;

export const APPLICANTS = sql`
  select a.id, ${coursesIn(sql`array(select lower(unnest(a.subjects)))`)} as courses, a.availability as marks,
    null as "maxClasses"
  from applications a where a.status in ('new', 'reviewing') order by a.created_at, a.id`;

export function hoursHeldBy(learnerIds: readonly string[]): Sql {
  return sql`
    select e.learner_id as student, ${HOUR_OF_CLASS} from enrollments e join classes c on c.id = e.class_id
    where e.learner_id = any(${learnerIds}) and e.status in ('offered', 'enrolled') and c.ended_at is null order by e.id`;
}

/** A class with a waitlist is left out: its next seat is spoken for. */
export function classesOpenTo(cohorts: readonly Cohort[]): Sql {
  return sql`
    select c.id, c.class_type_id as course, c.track, ${HOUR_OF_CLASS}, c.status = 'pending' as "isPending",
      seats.enrolled + seats.offered as "seatsTaken", c.total_spots - seats.enrolled - seats.offered as seats
    from classes c ${WITH_SEATS}
    where c.ended_at is null and (c.class_type_id, c.track) in (${cohortRows(cohorts)}) and seats.waitlisted = 0
    order by c.id`;
}

/** Whom staff took out of a proposal is kept out of its class. */
export function removedAmong(requestIds: readonly string[]): Sql {
  return sql`
    select p.class_id as "openClass", array_agg(m.request_id::text order by m.request_id) as requests
    from proposal_members m join proposals p on p.id = m.proposal_id
    where m.request_id = any(${requestIds}) and m.state = 'removed' and p.status = 'approved'
    group by p.class_id order by p.class_id`;
}
