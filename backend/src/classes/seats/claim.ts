/** Joining, as one lock and one statement. It is raw SQL because building it for each request was measured to cost a third. */
import { sql, type RawBuilder } from 'kysely';
import type { EnrollmentSource, StoredClassStatus } from '../../contract/choices.ts';
import { json } from '../../platform/database/queries.ts';
import type { Outbox } from '../../platform/events/outbox.ts';
import type { LiveStatus } from '../events.ts';
import type { EnrollmentRow } from './enrollment-rows.ts';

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
  /** Of a seat. Left out, it follows from who asks. */
  source?: EnrollmentSource;
  /** Set when staff move the learner from another class. */
  movedFrom?: { fromClassId: string; was: LiveStatus };
}

/** Staff may also fill a pending class. */
export function statusesOpenTo({ ownerId }: Pair): StoredClassStatus[] {
  return ownerId ? ['active'] : ['active', 'pending'];
}

function isPair({ classId, learnerId, ownerId }: Pair): RawBuilder<boolean> {
  return sql`c.id = ${classId} and l.id = ${learnerId} and l.user_id = coalesce(${ownerId ?? null}, l.user_id)`;
}

export function lockOf(pair: Pair): RawBuilder<unknown> {
  return sql`select from classes c, learners l where ${isPair(pair)} for no key update`;
}

/**
 * Gives a row if a place was taken. It does not say why not, because everyone who wants the class waits while it runs.
 * A clash does not bar the waitlist.
 */
export function claimStatement(claim: Claim, outbox: Outbox, now: Date): RawBuilder<EnrollmentRow> {
  const {
    ownerId,
    movedFrom,
    waitlist = false,
    isWaitlistServed = false,
    source = ownerId ? 'direct' : 'staff',
  } = claim;
  const whenSeated = movedFrom ? 'enrollment.moved' : 'enrollment.joined';
  const event = sql`
    select case status when 'enrolled' then ${whenSeated} else 'enrollment.waitlisted' end as name,
      jsonb_build_object('enrollmentId', id, 'classId', class_id, 'learnerId', learner_id, 'userId', user_id, 'source', source)
        || ${json(movedFrom ?? {})} as payload
    from e`;
  return sql`
    with allowed as (
      select c.id as class_id, l.id as learner_id, l.user_id, seats.waitlisted, seats.spots_left > 0 as is_seat, at
      from classes c join class_seats seats on seats.class_id = c.id,
        learners l join users u on u.id = l.user_id and not u.is_closed, cast(${now} as timestamptz) as at
      where ${isPair(claim)} and seats.open_until > at and (c.visibility <> 'private' or ${!ownerId}) and case
        when seats.spots_left > 0 then c.status = any(${statusesOpenTo(claim)})
          and (seats.waitlisted = 0 or ${isWaitlistServed}) and clashing_class_id(c.id, l.id, at) is null
        else c.status = 'active' and ${waitlist}
      end
    ), e as (
      insert into enrollments (class_id, learner_id, status, source, created_at, enrolled_at)
      select class_id, learner_id, case when is_seat then 'enrolled' else 'waitlisted' end,
        case when is_seat then ${source} else 'waitlist' end, at, case when is_seat then at end
      from allowed
      on conflict (learner_id, class_id) where ended_at is null do nothing
      returning id, class_id, learner_id, (select user_id from allowed), status, source, created_at, enrolled_at
    ),
    ${outbox.recording([whenSeated, 'enrollment.waitlisted'], event)}
    select id as enrollment_id, class_id, learner_id, user_id, status, source, created_at, enrolled_at, null as ended_at,
      null as starts_on, null as ends_on, null as offer_expires_at, case status when 'waitlisted' then (select waitlisted + 1 from allowed) end as waitlist_position
    from e`;
}
