/** Joining, as one lock and one statement. `c` is the class, `l` the learner and `u` their account throughout. */
import type { StoredClassStatus } from '../../contract/choices.ts';
import { allOf, empty, sql, type Sql } from '../../platform/database/sql.ts';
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

function pairWithSeats(pair: Pair): Sql {
  return sql`
    from classes c ${WITH_SEATS}, learners l join users u on u.id = l.user_id and u.closed_at is null where ${isPair(pair)}`;
}

const SPOTS_LEFT = sql`c.total_spots - seats.enrolled - seats.offered`;

export function standingOf(pair: Pair): Sql {
  return sql`
    select u.is_contactable as "isContactable", c.status as "classStatus", ${SPOTS_LEFT} as "spotsLeft",
      (select id from enrollments where learner_id = l.id and class_id = c.id and ended_at is null) as "liveEnrollmentId",
      (select row_to_json(clash) from (${LEARNER_CLASH}) as clash) as clash
    ${pairWithSeats(pair)}`;
}

/**
 * Gives the `EnrollmentRow` if a place was taken. It does not say why not, because everyone who wants the class waits
 * while it runs. A clash does not bar the waitlist.
 */
export function claimStatement(claim: Claim, outbox: Outbox, now: Date): Sql {
  const { ownerId, fromClassId, waitlist = false, isWaitlistServed = false } = claim;
  const whenSeated = fromClassId ? 'enrollment.moved' : 'enrollment.joined';
  const event = sql`
    select case status when 'enrolled' then ${whenSeated} else 'enrollment.waitlisted' end as name,
      jsonb_build_object('enrollmentId', id, 'classId', class_id, 'learnerId', learner_id, 'userId', user_id, 'source', source)
        ${fromClassId ? sql`|| ${JSON.stringify({ fromClassId })}` : empty} as payload
    from e`;
  return sql`
    with allowed as (
      select c.id as class_id, l.id as learner_id, l.user_id, seats.waitlisted, ${SPOTS_LEFT} > 0 as is_seat,
        ${now}::timestamptz as at
      ${pairWithSeats(claim)} and case
        when ${SPOTS_LEFT} > 0 then c.status = any(${statusesOpenTo(claim)})
          and (seats.waitlisted = 0 or ${isWaitlistServed}) and not exists (${LEARNER_CLASH})
        else c.status = 'active' and ${waitlist}
      end
    ), e as (
      insert into enrollments (class_id, learner_id, status, source, created_at, enrolled_at)
      select class_id, learner_id, case when is_seat then 'enrolled' else 'waitlisted' end,
        case when is_seat then ${ownerId ? 'direct' : 'staff'} else 'waitlist' end, at, case when is_seat then at end
      from allowed
      on conflict (learner_id, class_id) where ended_at is null do nothing
      returning id, class_id, learner_id, (select user_id from allowed), status, source, created_at, enrolled_at
    ),
    ${outbox.recording([whenSeated, 'enrollment.waitlisted'], event)}
    select id as "enrollmentId", class_id as "classId", learner_id as "learnerId", user_id as "userId", status, source,
      created_at as "createdAt", enrolled_at as "enrolledAt", null as "offerExpiresAt",
      case status when 'waitlisted' then (select waitlisted + 1 from allowed) end as "waitlistPosition"
    from e`;
}
