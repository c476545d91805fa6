/** Reading availability requests. `r` is the request and `l` its learner throughout. */
import { sql, type Sql } from '../../platform/database/sql.ts';

/**
 * Enrollments `e` with their classes `c`. The `limit` keeps PostgreSQL from starting at the classes, as it would when
 * an import has outrun its statistics, and walking every class of the type for each learner.
 */
export const ENROLLMENTS_WITH_CLASS = sql`
  enrollments e cross join lateral (select * from classes where id = e.class_id limit 1) as c`;

/** A `from … where` over what has become of the learner in this class type since the request: `e`, in class `c`. */
export const ENROLLMENTS_SINCE = sql`
  from ${ENROLLMENTS_WITH_CLASS}
  where e.learner_id = r.learner_id and c.class_type_id = r.class_type_id and e.id <> all(r.earlier_enrollments)`;

/** Derived, so that a request leaves and rejoins the pool in the very transaction that gives or ends a seat. */
export const IS_WAITING = sql`
  (r.state = 'open' and not exists (select ${ENROLLMENTS_SINCE} and e.status in ('offered', 'enrolled')))`;

/** Joins `seat`, which stops the request from waiting, to `r`. */
export const WITH_SEAT = sql`
  left join lateral (
    select e.id, e.class_id, e.status ${ENROLLMENTS_SINCE} and e.status in ('offered', 'enrolled') and r.state <> 'withdrawn'
    order by e.status = 'enrolled' desc, e.place limit 1
  ) as seat on true`;

/** A `RequestStatus`. Needs `WITH_SEAT`. */
export const REQUEST_STATUS = sql`
  case
    when r.state = 'fulfilled' or seat.status = 'enrolled' then 'placed'
    when seat.status = 'offered' then 'offered'
    when r.state = 'open' then 'waiting'
    else r.state
  end`;

export const OPEN_PROPOSAL_ID = sql`
  (select proposal_id from proposal_members where request_id = r.id and state = 'proposed')`;

export const REQUESTS = sql`availability_requests r join learners l on l.id = r.learner_id`;

/** Longest wait first. */
export function requestsWhere(condition: Sql): Sql {
  return sql`
    select r.id, r.class_type_id as "classTypeId", t.name as "classTypeName", t.lesson_minutes as "lessonMinutes",
      not t.is_active as "isCourseArchived",
      r.learner_id as "learnerId", l.name as "learnerName", r.marks as availabilities, r.track, ${REQUEST_STATUS} as status,
      r.submitted_at as "submittedAt", seat.id as "enrollmentId", seat.class_id as "classId", r.reason,
      ${OPEN_PROPOSAL_ID} as "proposalId", u.id as "userId", u.email, u.phone, u.is_contactable as "isContactable"
    from ${REQUESTS} join users u on u.id = l.user_id join class_types t on t.id = r.class_type_id ${WITH_SEAT}
    where ${condition}
    order by r.submitted_at, r.id`;
}

export { daysWaited } from '../pool/waiting.ts';
export { adminRequestOf, type RequestRow } from './request-rows.ts';
