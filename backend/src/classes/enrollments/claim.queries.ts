/** Joining, as one lock and one statement. `c` is the class, `l` the learner and `u` their account throughout. */
import type { StoredClassStatus } from '../../contract/choices.ts';
import { allOf, sql, type Sql } from '../../platform/database/sql.ts';
import type { Outbox } from '../../platform/events/outbox.ts';
import { LEARNER_CLASH, type Clash } from '../timetable/clashes.ts';
import { WITH_SEATS } from '../timetable/class.queries.ts';

export interface Pair {
  classId: string;
  learnerId: string;
  /** The account that asks, to which another family's learner is not found. Staff pass none. */
  ownerId?: string;
}

export interface Claim extends Pair {
  /** Take a waitlist place if there is no seat. */
  waitlist?: boolean;
  /** Free seats were just offered to the waitlist, so any that is left may go to a newcomer. */
  isWaitlistServed?: boolean;
  /** Set when staff move the learner from another class. */
  fromClassId?: string;
}

/** What stands between one learner and one class. */
export interface Standing {
  classStatus: StoredClassStatus;
  spotsLeft: number;
  waitlistCount: number;
  liveEnrollmentId: string | null;
  clash: Clash | null;
  isContactable: boolean;
}

/** Staff may also fill a pending class. */
export function statusesOpenTo({ ownerId }: Pair): StoredClassStatus[] {
  return ownerId ? ['active'] : ['active', 'pending'];
}

function isPair({ classId, learnerId, ownerId }: Pair): Sql {
  return allOf(sql`c.id = ${classId} and l.id = ${learnerId}`, ownerId && sql`l.user_id = ${ownerId}`);
}

export function lockOf(pair: Pair): Sql {
  return sql`select from classes c, learners l where ${isPair(pair)} for no key update`;
}

export function standingOf(pair: Pair): Sql {
  return sql`
    select c.id as "classId", l.id as "learnerId", u.id as "userId", u.is_contactable as "isContactable",
      c.status as "classStatus", c.total_spots - seats.enrolled - seats.offered as "spotsLeft",
      seats.waitlisted as "waitlistCount",
      (select id from enrollments where learner_id = l.id and class_id = c.id and ended_at is null) as "liveEnrollmentId",
      (select row_to_json(clash) from (${LEARNER_CLASH}) as clash) as clash
    from classes c ${WITH_SEATS}, learners l join users u on u.id = l.user_id and u.closed_at is null
    where ${isPair(pair)}`;
}

/** Gives the `Standing` and, if a place was taken, its `EnrollmentRow`. A clash does not bar the waitlist. */
export function claimStatement(claim: Claim, outbox: Outbox, now: Date): Sql {
  const { ownerId, fromClassId, waitlist = false, isWaitlistServed = false } = claim;
  const whenSeated = fromClassId ? 'enrollment.moved' : 'enrollment.joined';
  const event = sql`
    select case status when 'enrolled' then ${whenSeated} else 'enrollment.waitlisted' end as name,
      jsonb_build_object('enrollmentId', id, 'classId', class_id, 'learnerId', learner_id, 'userId', "userId", 'source', source)
        || ${JSON.stringify({ fromClassId })} as payload
    from e, standing`;
  return sql`
    with standing as (${standingOf(claim)}),
    e as (
      insert into enrollments (class_id, learner_id, status, source, created_at, enrolled_at)
      select "classId", "learnerId",
        case when "spotsLeft" > 0 then 'enrolled' else 'waitlisted' end,
        case when "spotsLeft" > 0 then ${ownerId ? 'direct' : 'staff'} else 'waitlist' end,
        ${now}, case when "spotsLeft" > 0 then ${now}::timestamptz end
      from standing
      where "liveEnrollmentId" is null and case
        when "spotsLeft" > 0
          then "classStatus" = any(${statusesOpenTo(claim)}) and clash is null and ("waitlistCount" = 0 or ${isWaitlistServed})
        else "classStatus" = 'active' and ${waitlist}
      end
      returning *
    ),
    ${outbox.recording([whenSeated, 'enrollment.waitlisted'], event)}
    select standing.*, e.id as "enrollmentId", e.status, e.source, e.created_at as "createdAt", e.enrolled_at as "enrolledAt",
      e.offer_expires_at as "offerExpiresAt", case e.status when 'waitlisted' then "waitlistCount" + 1 end as "waitlistPosition"
    from standing left join e on true`;
}
