import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { EnrollmentSource } from '../../contract/choices.ts';
import { Clock, DAY, HOUR, MINUTE } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { eachApart } from '../../platform/events/each-apart.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { refusal } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import type { SeatDates } from '../events.ts';
import { Gate } from '../gate/gate.ts';
import { firstStartOf } from '../lessons/plan-lessons.ts';
import { ClassLifecycle } from '../lifecycle/class-lifecycle.ts';
import { ENROLLMENTS, enrollmentRows, eventOf, type EnrollmentRow } from '../seats/enrollment-rows.ts';
import { Seats, type Standing } from '../seats/seats.ts';
import { db } from '../tables.ts';

/** An offer's hours run from when its family is told, and start after this long at the latest. */
const LONGEST_WAIT_FOR_NOTICE = DAY;

export type OfferObstacle = 'class_not_open' | 'already_in_class' | 'class_full' | 'learner_clash' | 'not_invited';
export type OfferOutcome = { enrollment: EnrollmentRow } | { obstacle: OfferObstacle };

/** For a seat in the next term, which is held whether or not its family can be mailed, and until they have been told. */
export interface Hold extends Partial<SeatDates> {
  heldUntil: Date | null;
}

interface OfferTerms {
  status: 'offered';
  offeredAt: Date;
  offerExpiresAt: Date;
  offerMinutes: number;
}

export function obstacleIn(standing: Standing, isRenewal = false): OfferObstacle | undefined {
  if (!['active', 'pending'].includes(standing.classStatus) || !standing.hasLessonsLeft) return 'class_not_open';
  if (standing.liveEnrollmentId) return 'already_in_class';
  if (standing.spotsLeft <= 0) return 'class_full';
  if (standing.clashingClassId) return 'learner_clash';
  return (standing.isInvited || isRenewal) && !standing.isClosed ? undefined : 'not_invited';
}

/** Seats held for a while: for the head of a waitlist, a proposed class or a new term. */
@Injectable()
export class Offers {
  constructor(
    private readonly database: Database,
    private readonly gate: Gate,
    private readonly seats: Seats,
    private readonly lifecycle: ClassLifecycle,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Holds a seat for a learner who is not on the waitlist, or says what stands in the way. */
  offer(classId: string, learnerId: string, source: EnrollmentSource, hold?: Hold): Promise<OfferOutcome> {
    return this.gate.pass({ classIds: [classId] }, async () => {
      await this.offerFreeSeats(classId);
      const obstacle = obstacleIn(await this.seats.lockStanding({ classId, learnerId }, hold), hold !== undefined);
      if (obstacle) return { obstacle };
      const terms = { ...(await this.terms(classId)), ...(hold && { ...hold, offerExpiresAt: null }) };
      const offer = { classId, learnerId, source, createdAt: this.clock.now(), ...terms };
      const { id } = await this.database.one(db.insertInto('enrollments').values(offer).returning('id'));
      const enrollment = await this.seats.read(id);
      await this.outbox.record('enrollment.offered', eventOf(enrollment));
      return { enrollment };
    });
  }

  /** Call it in the action that frees a seat, so that no passer-by gets there before the waitlist. A leaver's is offered from the day after their last. */
  offerFreeSeats(classId: string): Promise<void> {
    return this.gate.pass({ classIds: [classId] }, async () => {
      // With the status as a parameter, PostgreSQL would plan this afresh at each call.
      const queue = ENROLLMENTS.where('e.classId', '=', classId)
        .where('e.status', '=', sql.lit('waitlisted'))
        .orderBy('e.place');
      for (const waiting of await this.database.rows(queue)) {
        const { nextSpotOn: startsOn } = await this.seats.count(classId);
        const obstacle = obstacleIn({
          ...(await this.seats.lockStanding(waiting, { startsOn })),
          liveEnrollmentId: null,
        });
        if (obstacle === 'class_not_open' || obstacle === 'class_full') return;
        if (obstacle) continue;
        await this.database.run(
          db
            .updateTable('enrollments')
            .set({ ...(await this.terms(classId)), startsOn })
            .where('id', '=', waiting.enrollmentId),
        );
        await this.outbox.record('enrollment.offered', eventOf(waiting));
      }
    });
  }

  /** When an open offer would expire if its clock started now. */
  async expiryIfStarted(enrollmentId: string): Promise<Date | undefined> {
    return (await this.offerWith(enrollmentId))?.offerExpiresAt ?? undefined;
  }

  /**
   * Call it once the offer's notice has gone out. The deadline is then no earlier than any that was shown. A renewal
   * goes on waiting unless the family was reached.
   */
  async startClock(enrollmentId: string, wasReached: boolean): Promise<void> {
    const { offerExpiresAt, source } = (await this.offerWith(enrollmentId)) ?? {};
    if (!offerExpiresAt || (source === 'renewal' && !wasReached)) return;
    await this.database.run(
      db.updateTable('enrollments').set({ offerExpiresAt, offerMinutes: null }).where('id', '=', enrollmentId),
    );
  }

  /** For a notice that turns out not to have arrived: the offer waits for it again, and loses no time. */
  async stopClock(enrollmentId: string): Promise<void> {
    const { offerExpiresAt: shown, source, classId } = (await this.offerWith(enrollmentId)) ?? {};
    if (!shown || !classId) return;
    const { offerExpiresAt: latest, offerMinutes } = await this.terms(classId);
    const offerExpiresAt = source === 'renewal' ? null : new Date(Math.max(+latest, +shown));
    const offer = db.updateTable('enrollments').where('id', '=', enrollmentId).where('status', '=', 'offered');
    await this.database.run(offer.set({ offerExpiresAt, offerMinutes }));
  }

  /** Locks the enrollment's class, and gives `work` the enrollment as it then stands. */
  async change(
    enrollmentId: string,
    ownerId: string | undefined,
    work: (enrollment: EnrollmentRow) => Promise<unknown>,
  ): Promise<EnrollmentRow> {
    const { classId } = await this.seats.read(enrollmentId, ownerId);
    return this.gate.pass({ classIds: [classId] }, async () => {
      await work(await this.seats.read(enrollmentId));
      return this.seats.read(enrollmentId);
    });
  }

  accept(enrollmentId: string, ownerId?: string): Promise<EnrollmentRow> {
    return this.change(enrollmentId, ownerId, async (offer) => {
      if (offer.status === 'enrolled') return;
      if (!offer.offerExpiresAt || offer.offerExpiresAt <= this.clock.now()) throw refusal('offer_closed');
      const { classStatus, hasLessonsLeft } = await this.seats.standing(offer);
      if (!hasLessonsLeft) throw refusal('class_over');
      await this.database.run(
        db
          .updateTable('enrollments')
          .set({ status: 'enrolled', enrolledAt: this.clock.now() })
          .where('id', '=', enrollmentId),
      );
      await this.outbox.record('enrollment.accepted', {
        ...eventOf(offer),
        classWasPending: classStatus === 'pending',
      });
      await this.lifecycle.activateIfReady(offer.classId);
    });
  }

  decline(enrollmentId: string, ownerId?: string): Promise<EnrollmentRow> {
    return this.change(enrollmentId, ownerId, async (offer) => {
      if (offer.status === 'declined') return;
      if (offer.status !== 'offered') throw refusal('offer_closed');
      await this.passOn(offer, 'declined');
    });
  }

  @Sweep({ name: 'offers.expire', queue: 'housekeeping', everyMinutes: 1 })
  async expireDue(): Promise<void> {
    const due = db
      .selectFrom('enrollments')
      .select('id')
      .where('status', '=', 'offered')
      .where('offerExpiresAt', '<=', this.clock.now())
      .orderBy('place');
    await eachApart(await this.database.rows(due), ({ id }) =>
      this.change(id, undefined, async (offer) => offer.status === 'offered' && this.passOn(offer, 'expired')),
    );
  }

  /** Someone who was passed over may since have left their other class, or been invited. */
  @Sweep({ name: 'offers.revisit-waitlists', queue: 'housekeeping', everyMinutes: 1 })
  async revisitWaitlists(): Promise<void> {
    const withRoom = db
      .selectFrom('class_seats')
      .select('classId')
      .where('classId', 'in', db.selectFrom('enrollments').select('classId').where('status', '=', 'waitlisted'))
      .where((eb) => eb('spotsLeft', '>', 0).or('nextSpotOn', 'is not', null));
    await eachApart(await this.database.rows(withRoom), ({ classId }) => this.offerFreeSeats(classId));
  }

  /** A notice may outlive its enrollment, as when two learners are merged. */
  private offerWith(enrollmentId: string): Promise<EnrollmentRow | undefined> {
    return this.database.row(enrollmentRows(this.clock.now()).where('e.id', '=', enrollmentId));
  }

  private async passOn(offer: EnrollmentRow, status: 'declined' | 'expired'): Promise<void> {
    await this.seats.end([offer.enrollmentId], status);
    await this.outbox.record(`enrollment.${status}`, eventOf(offer));
    await this.offerFreeSeats(offer.classId);
  }

  /** A class that is still forming needs its answers before its first lesson. */
  private async terms(classId: string): Promise<OfferTerms> {
    const { offerHours, timeZone } = await this.settings.read();
    const weekly = await this.database.one(
      db.selectFrom('classes').select(['status', 'meetings', 'firstDate']).where('id', '=', classId),
    );
    const [now, latest] = [this.clock.now(), this.clock.in(LONGEST_WAIT_FOR_NOTICE + offerHours * HOUR)];
    const start =
      weekly.status === 'pending' && weekly.firstDate && firstStartOf(weekly.meetings, weekly.firstDate, timeZone);
    const offerExpiresAt = start && start > now && start < latest ? start : latest;
    return { status: 'offered', offeredAt: now, offerExpiresAt, offerMinutes: (offerHours * HOUR) / MINUTE };
  }
}
