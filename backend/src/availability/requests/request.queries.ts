/** Reading availability requests. `r` is the request and `l` its learner throughout. */
import type { AdminRequest, RequestView } from '../../contract/availability.ts';
import { NO_GOAL, parseTrack, type LearningGoal, type Track } from '../../contract/tracks.ts';
import { DAY } from '../../platform/clock.ts';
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

export const EXPIRIES = sql`(select count(*) ${ENROLLMENTS_SINCE} and e.status = 'expired')`;

export const REQUESTS = sql`availability_requests r join learners l on l.id = r.learner_id`;

export const REQUEST_EVENT_COLUMNS = sql`
  r.id as "requestId", r.class_type_id as "classTypeId", r.learner_id as "learnerId",
  (select user_id from learners where id = r.learner_id) as "userId"`;

export type RequestRow = Omit<AdminRequest, keyof LearningGoal | 'submittedAt' | 'waitedDays' | 'isProposed'> & {
  submittedAt: Date;
};

/** Longest wait first. */
export function requestsWhere(condition: Sql): Sql {
  return sql`
    select r.id, r.class_type_id as "classTypeId", t.name as "classTypeName", t.lesson_minutes as "lessonMinutes",
      r.learner_id as "learnerId", l.name as "learnerName", r.marks as availabilities, r.track, ${REQUEST_STATUS} as status,
      r.submitted_at as "submittedAt", seat.id as "enrollmentId", seat.class_id as "classId", r.reason,
      ${OPEN_PROPOSAL_ID} as "proposalId", u.id as "userId", u.email, u.phone, u.is_contactable as "isContactable"
    from ${REQUESTS} join users u on u.id = l.user_id join class_types t on t.id = r.class_type_id ${WITH_SEAT}
    where ${condition}
    order by r.submitted_at, r.id`;
}

/**
 * `IS_WAITING` for a whole class type. With the type named, PostgreSQL hashes its seats once and counts marks in a hash
 * too; from `IS_WAITING` it expects one row, and sorts every mark.
 */
export function heatmapOf(classTypeId: string): Sql {
  return sql`
    select (
      select coalesce(json_object_agg(mark, learners), '{}')
      from (
        select mark, count(*) as learners
        from (
          select unnest(r.marks) as mark from availability_requests r
          where r.class_type_id = ${classTypeId} and r.state = 'open' and not exists (
            select from enrollments e join classes c on c.id = e.class_id
            where e.learner_id = r.learner_id and c.class_type_id = ${classTypeId}
              and e.id <> all(r.earlier_enrollments) and e.status in ('offered', 'enrolled')
          )
        ) as marks
        group by mark
      ) as counts
    ) as heatmap
    from class_types where id = ${classTypeId}`;
}

export function daysWaited(submittedAt: Date, now: Date): number {
  return Math.max(0, Math.floor((now.getTime() - submittedAt.getTime()) / DAY));
}

export function goalOf(track: Track): LearningGoal {
  const { goal, goalLevel, examType, examYearPhase, cantoneseLevel } = parseTrack(track) ?? NO_GOAL;
  return { goal, goalLevel, examType, examYearPhase, cantoneseLevel };
}

export function requestViewOf(row: RequestRow, now: Date): RequestView {
  const { userId: _user, email: _email, phone: _phone, isContactable: _told, reason: _why, proposalId, ...own } = row;
  return {
    ...own,
    ...goalOf(row.track),
    submittedAt: row.submittedAt.toISOString(),
    waitedDays: daysWaited(row.submittedAt, now),
    isProposed: row.status === 'waiting' && proposalId !== null,
  };
}

export function adminRequestOf(row: RequestRow, now: Date): AdminRequest {
  const view = requestViewOf(row, now);
  const isUnplaced = view.status === 'waiting' && !view.isProposed;
  return {
    ...row,
    ...view,
    proposalId: view.isProposed ? row.proposalId : null,
    reason: isUnplaced ? row.reason : null,
  };
}
