import { Injectable } from '@nestjs/common';
import type { EnrollmentSource } from '../../contract/choices.ts';
import { Clock, DAY, HOUR } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { refusal } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import type { EnrollmentEvent } from '../events.ts';
import { ClassLifecycle } from '../lifecycle/class-lifecycle.ts';
import { SEATS_TAKEN } from '../timetable/class.queries.ts';
import type { Standing } from '../seats/claim.queries.ts';
import { ENROLLMENTS, EVENT_COLUMNS, eventOf, type EnrollmentRow } from './enrollment.queries.ts';
import { Seats } from '../seats/seats.ts';

/** An offer's hours run from when its mail is sent or has failed, and start after this long at the latest. */
const LONGEST_WAIT_FOR_MAIL = DAY;

export type OfferObstacle = 'class_not_open' | 'already_in_class' | 'class_full' | 'learner_clash' | 'not_invited';
export type OfferOutcome = { enrollment: EnrollmentRow } | { obstacle: OfferObstacle };

function obstacleIn({
  classStatus,
  liveEnrollmentId,
  spotsLeft,
  clash,
  isContactable,
}: Standing): OfferObstacle | undefined {
  if (classStatus !== 'active' && classStatus !== 'pending') return 'class_not_open';
  if (liveEnrollmentId) return 'already_in_class';
  if (spotsLeft <= 0) return 'class_full';
  if (clash) return 'learner_clash';
  return isContactable ? undefined : 'not_invited';
}

/** Seats held for a while: for the head of a waitlist, a proposed class or a new term. */
@Injectable()
export class Offers {
  constructor(
    private readonly database: Database,
    private readonly seats: Seats,
    private readonly lifecycle: ClassLifecycle,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Holds a seat for a learner who is not on the waitlist, or says what stands in the way. */
  offer(classId: string, learnerId: string, source: EnrollmentSource): Promise<OfferOutcome> {
    return this.database.transaction(async () => {
      await this.offerFreeSeats(classId);
      const obstacle = obstacleIn(await this.seats.standing({ classId, learnerId }));
      if (obstacle) return { obstacle };
      const enrollment = await this.seats.hold(
        { classId, learnerId },
        source,
        await this.deadline(LONGEST_WAIT_FOR_MAIL),
      );
      await this.outbox.record('enrollment.offered', eventOf(enrollment));
      return { enrollment };
    });
  }

  /** Call it in the transaction that frees a seat, so that no passer-by gets there before the waitlist. */
  offerFreeSeats(classId: string): Promise<void> {
    return this.database.transaction(async () => {
      if ((await this.seats.lockClass(classId)).status !== 'active') return;
      const queue = await this.database.rows<EnrollmentEvent>(sql`
        select ${EVENT_COLUMNS} from ${ENROLLMENTS} where e.class_id = ${classId} and e.status = 'waitlisted' order by e.place`);
      for (const waiting of queue) {
        const { spotsLeft, clash, isContactable } = await this.seats.standing(waiting);
        if (spotsLeft <= 0) return;
        if (clash || !isContactable) continue;
        await this.database.run(sql`
          update enrollments
          set status = 'offered', offered_at = ${this.clock.now()}, offer_expires_at = ${await this.deadline(LONGEST_WAIT_FOR_MAIL)}
          where id = ${waiting.enrollmentId}`);
        await this.outbox.record('enrollment.offered', waiting);
      }
    });
  }

  /** When an open offer would expire if its clock started now. */
  async expiryIfStarted(enrollmentId: string): Promise<Date | undefined> {
    const { offerExpiresAt } = await this.seats.read(enrollmentId);
    return offerExpiresAt ? new Date(Math.min(offerExpiresAt.getTime(), (await this.deadline()).getTime())) : undefined;
  }

  /** Call it once the offer's mail is sent or has failed, with the `expiryIfStarted` that the mail named. */
  async startClock(enrollmentId: string, expiresAt: Date): Promise<void> {
    await this.database.run(sql`
      update enrollments set offer_expires_at = least(offer_expires_at, ${expiresAt})
      where id = ${enrollmentId} and status = 'offered'`);
  }

  accept(enrollmentId: string, ownerId?: string): Promise<EnrollmentRow> {
    return this.database.transaction(async () => {
      const offer = await this.seats.lock(enrollmentId, ownerId);
      if (offer.status === 'enrolled') return offer;
      if (!this.isOpen(offer)) throw refusal('offer_closed');
      await this.database.run(sql`
        update enrollments set status = 'enrolled', enrolled_at = ${this.clock.now()} where id = ${enrollmentId}`);
      await this.outbox.record('enrollment.accepted', {
        ...eventOf(offer),
        classWasPending: offer.classStatus === 'pending',
      });
      await this.lifecycle.activateIfReady(offer.classId);
      return this.seats.read(enrollmentId);
    });
  }

  decline(enrollmentId: string, ownerId?: string): Promise<EnrollmentRow> {
    return this.database.transaction(async () => {
      const offer = await this.seats.lock(enrollmentId, ownerId);
      if (offer.status === 'declined') return offer;
      if (offer.status !== 'offered') throw refusal('offer_closed');
      await this.passOn(offer, 'declined');
      return this.seats.read(enrollmentId);
    });
  }

  @Sweep({ name: 'offers.expire', queue: 'housekeeping', everyMinutes: 1 })
  async expireDue(): Promise<void> {
    const due = await this.database.rows<{ id: string }>(sql`
      select id from enrollments where status = 'offered' and offer_expires_at <= ${this.clock.now()} order by place`);
    for (const { id } of due) {
      await this.database.transaction(async () => {
        const offer = await this.seats.lock(id);
        if (offer.status === 'offered') await this.passOn(offer, 'expired');
      });
    }
  }

  /** Someone who was passed over may since have left their other class, or been invited. */
  @Sweep({ name: 'offers.revisit-waitlists', queue: 'housekeeping', everyMinutes: 1 })
  async revisitWaitlists(): Promise<void> {
    const classes = await this.database.rows<{ id: string }>(sql`
      select c.id from classes c
      where c.id in (select class_id from enrollments where status = 'waitlisted') and ${SEATS_TAKEN} < c.total_spots`);
    for (const { id } of classes) await this.offerFreeSeats(id);
  }

  private isOpen({ offerExpiresAt }: EnrollmentRow): boolean {
    return offerExpiresAt !== null && offerExpiresAt > this.clock.now();
  }

  private async passOn(offer: EnrollmentRow, status: 'declined' | 'expired'): Promise<void> {
    await this.seats.end(offer.enrollmentId, status);
    await this.outbox.record(`enrollment.${status}`, eventOf(offer));
    await this.offerFreeSeats(offer.classId);
  }

  private async deadline(startingIn = 0): Promise<Date> {
    return this.clock.in(startingIn + (await this.settings.read()).offerHours * HOUR);
  }
}
