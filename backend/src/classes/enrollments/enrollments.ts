import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import type { EventPayloads, RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, refusal } from '../../platform/http/problem.ts';
import { learnerClashRefusal } from '../timetable/clashes.ts';
import { ClassLifecycle } from '../lifecycle/class-lifecycle.ts';
import { statusesOpenTo, type Claim } from '../seats/claim.queries.ts';
import { ENROLLMENTS, eventOf, type EnrollmentRow } from './enrollment.queries.ts';
import { Offers } from './offers.ts';
import { Seats } from '../seats/seats.ts';

export type JoinRequest = Omit<Claim, 'isWaitlistServed'>;

export interface Joined {
  enrollment: EnrollmentRow;
  /** False for a repeat, which changes nothing. */
  isNew: boolean;
}

type LeaveCause = EventPayloads['enrollment.left']['cause'];

/** Joining, leaving and moving. Students and staff go through the same rules. */
@Injectable()
export class Enrollments {
  constructor(
    private readonly database: Database,
    private readonly seats: Seats,
    private readonly offers: Offers,
    private readonly lifecycle: ClassLifecycle,
    private readonly outbox: Outbox,
  ) {}

  join(request: JoinRequest): Promise<Joined> {
    if (request.ownerId) return this.admit(request);
    return this.database.transaction(async () => {
      const joined = await this.admit(request);
      await this.lifecycle.activateIfReady(request.classId);
      return joined;
    });
  }

  /** Gives up a seat or a waitlist place, or declines an offer. A repeat changes nothing. */
  leave(enrollmentId: string, ownerId?: string): Promise<EnrollmentRow> {
    return this.database.transaction(async () => {
      const enrollment = await this.seats.lock(enrollmentId, ownerId);
      if (enrollment.status === 'offered') return this.offers.decline(enrollmentId);
      if (enrollment.classStatus === 'completed' && enrollment.status === 'enrolled') throw refusal('class_over');
      await this.release(enrollment, ownerId ? 'own_choice' : 'staff');
      return this.seats.read(enrollmentId);
    });
  }

  /** The learner keeps their old place unless the new class takes them. */
  move(enrollmentId: string, classId: string): Promise<EnrollmentRow> {
    return this.database.transaction(async () => {
      const from = await this.seats.lock(enrollmentId);
      if (from.status !== 'enrolled' || from.classStatus === 'completed') {
        throw conflict('not_enrolled', 'Only a current member can be moved');
      }
      await this.release(from, 'moved');
      const { enrollment, isNew } = await this.join({ classId, learnerId: from.learnerId, fromClassId: from.classId });
      if (!isNew || classId === from.classId) {
        throw conflict('already_in_class', 'This learner is already in that class or on its waitlist', 'classId');
      }
      return enrollment;
    });
  }

  /** Puts a waitlisted learner at the head of the queue. */
  prioritise(enrollmentId: string): Promise<EnrollmentRow> {
    return this.database.transaction(async () => {
      const enrollment = await this.seats.lock(enrollmentId);
      if (enrollment.status !== 'waitlisted')
        throw conflict('not_waitlisted', 'This learner is no longer on the waitlist');
      await this.database.run(sql`
        update enrollments set place = (select min(place) - 1 from enrollments where class_id = ${enrollment.classId})
        where id = ${enrollmentId}`);
      await this.outbox.record('enrollment.prioritised', eventOf(enrollment));
      return this.seats.read(enrollmentId);
    });
  }

  @OnEvents({ name: 'enrollments.release-closed-account', queue: 'housekeeping', events: ['account.closed'] })
  async releaseClosedAccount({ payload }: RecordedEvent<'account.closed'>): Promise<void> {
    const held = await this.database.rows<{ id: string }>(sql`
      select e.id from ${ENROLLMENTS} join classes c on c.id = e.class_id
      where l.user_id = ${payload.userId} and e.ended_at is null and c.ended_at is null order by c.id`);
    for (const { id } of held) await this.release(await this.seats.lock(id), 'account_closed');
  }

  private async admit(claim: Claim): Promise<Joined> {
    const enrollment = await this.seats.claim(claim);
    if (enrollment) return { enrollment, isNew: true };

    const { liveEnrollmentId, classStatus, spotsLeft, clash } = await this.seats.glance(claim);
    if (liveEnrollmentId) return { enrollment: await this.seats.read(liveEnrollmentId), isNew: false };
    if (!statusesOpenTo(claim).includes(classStatus)) throw refusal('class_not_open');
    if (spotsLeft <= 0 && !(claim.waitlist && classStatus === 'active')) throw refusal('class_full');
    if (spotsLeft > 0 && clash) throw learnerClashRefusal(clash);

    // Either things have just changed, or a seat is free beside a waitlist whose members were all passed over. They are
    // asked again first, and the locks then hold until the claim is settled.
    return this.database.transaction(async () => {
      await this.offers.offerFreeSeats(claim.classId);
      return this.admit({ ...claim, isWaitlistServed: true });
    });
  }

  private async release(enrollment: EnrollmentRow, cause: LeaveCause): Promise<void> {
    const { status: was } = enrollment;
    if (was !== 'waitlisted' && was !== 'offered' && was !== 'enrolled') return;
    await this.seats.end(enrollment.enrollmentId, 'left');
    await this.outbox.record('enrollment.left', { ...eventOf(enrollment), was, cause });
    await this.offers.offerFreeSeats(enrollment.classId);
  }
}
