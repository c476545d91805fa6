import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit/array';
import type { EnrollmentStatus } from '../../contract/choices.ts';
import { addDays, lastDayOf, monthOf } from '../../contract/dates.ts';
import type { MoveBody, SeatDatesBody } from '../../contract/enrollments.ts';
import { dateWords } from '../../contract/wording.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import type { EventPayloads, RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, invalid, notFound, refusal } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { currentLocale, say } from '../../platform/wording.ts';
import type { LiveStatus } from '../events.ts';
import { Gate } from '../gate/gate.ts';
import { ClassLifecycle } from '../lifecycle/class-lifecycle.ts';
import { statusesOpenTo, type Claim } from '../seats/claim.ts';
import { Clashes } from '../seats/clashes.ts';
import { ENROLLMENTS, eventOf, type EnrollmentRow, type Place } from '../seats/enrollment-rows.ts';
import { hasDates, Seats } from '../seats/seats.ts';
import { db } from '../tables.ts';
import { alreadyInClass, DatedSeats } from './dated-seats.ts';
import { Offers } from './offers.ts';

export type JoinRequest = Omit<Claim, 'isWaitlistServed'> & SeatDatesBody;

export interface Joined {
  enrollment: EnrollmentRow;
  /** False for a repeat, which changes nothing. */
  isNew: boolean;
}

function isLive(status: EnrollmentStatus): status is LiveStatus {
  return status === 'waitlisted' || status === 'offered' || status === 'enrolled';
}

/** Joining, leaving and moving. Students and staff go through the same rules. */
@Injectable()
export class Enrollments {
  constructor(
    private readonly database: Database,
    private readonly gate: Gate,
    private readonly seats: Seats,
    private readonly clashes: Clashes,
    private readonly offers: Offers,
    private readonly dated: DatedSeats,
    private readonly lifecycle: ClassLifecycle,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
  ) {}

  /** A family's own join skips the gate: it changes nothing else, its claim checks clashes, and a rush must be quick. */
  join(request: JoinRequest): Promise<Joined> {
    if (request.ownerId) return this.admit(request);
    return this.gate.pass({ classIds: [request.classId] }, async () => {
      const enrollment = hasDates(request) ? await this.dated.claim(request, request) : undefined;
      const joined = enrollment ? { enrollment, isNew: true } : await this.admit(request);
      await this.lifecycle.activateIfReady(request.classId);
      return joined;
    });
  }

  /** Gives up a seat or a waitlist place, or declines an offer. A repeat changes nothing. */
  leave(enrollmentId: string, ownerId?: string, ifStatus?: EnrollmentStatus): Promise<EnrollmentRow> {
    return this.offers.change(enrollmentId, ownerId, async (enrollment) => {
      if (!isLive(enrollment.status)) return;
      if (ifStatus && ifStatus !== enrollment.status) throw refusal('enrollment_changed');
      if (enrollment.status === 'offered') return this.offers.decline(enrollmentId);
      if ((await this.seats.lockClass(enrollment.classId)).status === 'completed') throw refusal('class_over');
      return this.release([enrollment], ownerId ? 'own_choice' : 'staff');
    });
  }

  /** From a seat, an offer or a waitlist. The learner keeps their old place unless the new class takes them, and its dates go with them. */
  async move(enrollmentId: string, { classId, startsOn }: MoveBody): Promise<EnrollmentRow> {
    const { classId: fromClassId, learnerId } = await this.seats.read(enrollmentId);
    return this.gate.pass({ classIds: [fromClassId, classId] }, async () => {
      const from = await this.seats.read(enrollmentId);
      if (!isLive(from.status) || (await this.seats.lockClass(fromClassId)).status === 'completed') {
        throw conflict(
          'not_enrolled',
          say('Only a current member can be moved', '只有現有學生才可轉班', '只有在读学生才能转班'),
        );
      }
      if ((await this.seats.standing({ classId, learnerId })).liveEnrollmentId) throw alreadyInClass('classId');
      const isMember = from.status === 'enrolled';
      const dates = isMember ? await this.datesAfterMove(from, startsOn) : { startsOn, endsOn: from.endsOn };
      if (isMember && startsOn && (await this.hasLessonsBefore(from, startsOn)))
        await this.dated.change(enrollmentId, { endsOn: addDays(startsOn, -1), isMove: true });
      else await this.release([from], 'moved');
      const { enrollment } = await this.join({
        classId,
        learnerId,
        ...dates,
        movedFrom: { fromClassId, was: from.status },
      });
      await this.database.run(
        db.updateTable('enrollments').set({ movedFromId: enrollmentId }).where('id', '=', enrollment.enrollmentId),
      );
      return enrollment;
    });
  }

  /** Puts a waitlisted learner at the head of the queue. */
  prioritise(enrollmentId: string): Promise<EnrollmentRow> {
    return this.offers.change(enrollmentId, undefined, async (enrollment) => {
      if (enrollment.status !== 'waitlisted') {
        throw conflict(
          'not_waitlisted',
          say('This learner is no longer on the waitlist', '這位學生已不在候補名單上', '这位学生已不在候补名单上'),
        );
      }
      const ahead = db
        .selectFrom('enrollments')
        .select((eb) => eb(eb.fn.min('place'), '-', 1).as('place'))
        .where('classId', '=', enrollment.classId);
      await this.database.run(db.updateTable('enrollments').set({ place: ahead }).where('id', '=', enrollmentId));
      await this.outbox.record('enrollment.prioritised', eventOf(enrollment));
    });
  }

  @OnEvents({ name: 'enrollments.release-closed-account', queue: 'housekeeping', events: ['account.closed'] })
  async releaseClosedAccount({ payload }: RecordedEvent<'account.closed'>): Promise<void> {
    const live = ENROLLMENTS.innerJoin('classes as c', 'c.id', 'e.classId')
      .where('l.userId', '=', payload.userId)
      .where('e.endedAt', 'is', null)
      .where('c.endedAt', 'is', null);
    const classIds = (await this.database.rows(live)).map(({ classId }) => classId);
    await this.gate.pass({ classIds }, async () => this.release(await this.database.rows(live), 'account_closed'));
  }

  /** All the places end before any seat is offered, so that none goes to someone who is leaving too. */
  async release(places: Place[], cause: EventPayloads['enrollment.left']['cause']): Promise<void> {
    if (cause === 'own_choice' || cause === 'account_closed') await this.holdToMonthEnd(places);
    await this.seats.end(
      places.map(({ enrollmentId }) => enrollmentId),
      'left',
    );
    await this.outbox.recordAll(
      'enrollment.left',
      places.map((place) => ({ ...eventOf(place), was: place.status as LiveStatus, cause })),
    );
    for (const classId of uniq(places.map((place) => place.classId))) await this.offers.offerFreeSeats(classId);
  }

  /** Not a seat in a class that is still forming, or one whose first day is still to come, such as one that was carried over to the next term. */
  private async holdToMonthEnd(places: Place[]): Promise<void> {
    const today = await this.settings.today();
    await this.database.run(
      db
        .updateTable('enrollments')
        .from('classes as c')
        .set((eb) => ({ paysUntil: eb.fn('least', ['endsOn', eb.val(lastDayOf(monthOf(today)))]) }))
        .whereRef('c.id', '=', 'classId')
        .where('enrollments.id', '=', anyOf(places.map(({ enrollmentId }) => enrollmentId)))
        .where('c.status', '=', 'active')
        .where('enrollments.status', '=', 'enrolled')
        .where((eb) => eb(eb.fn('greatest', ['startsOn', 'c.firstDate', eb.val(today)]), '=', today)),
    );
  }

  /** A start that is still to come is kept, and so is an end. */
  private async datesAfterMove(from: EnrollmentRow, startsOn: string | null | undefined): Promise<SeatDatesBody> {
    if (startsOn && from.endsOn && startsOn > from.endsOn) {
      const last = dateWords(from.endsOn, currentLocale());
      throw invalid({
        startsOn: say(
          `This seat ends on ${last}. Add the learner to the other class instead`,
          `這個學位在${last}結束，請改為把學生加入另一班`,
          `这个名额在${last}结束，请改为把学生加入另一个班`,
        ),
      });
    }
    const isAhead = from.startsOn !== null && from.startsOn > (await this.settings.today());
    return { startsOn: startsOn ?? (isAhead ? from.startsOn : null), endsOn: from.endsOn };
  }

  /** Whether anything of a seat would be left if it ended before that day. */
  private async hasLessonsBefore({ classId, startsOn }: EnrollmentRow, day: string): Promise<boolean> {
    const { firstDate } = await this.lifecycle.lock(classId);
    return [startsOn, firstDate].every((first) => !first || first < day);
  }

  private async admit(claim: Claim): Promise<Joined> {
    const enrollment = await this.seats.claim(claim);
    if (enrollment) return { enrollment, isNew: true };

    const { liveEnrollmentId, classStatus, spotsLeft, ...standing } = await this.seats.standing(claim);
    if (standing.isClosed) throw notFound('Learner');
    if (liveEnrollmentId) return { enrollment: await this.seats.read(liveEnrollmentId), isNew: false };
    if (claim.ownerId && standing.visibility === 'private') throw notFound('Class');
    if (!statusesOpenTo(claim).includes(classStatus)) throw refusal('class_not_open');
    if (!standing.hasLessonsLeft) throw refusal('class_over');
    if (spotsLeft <= 0 && !(claim.waitlist && classStatus === 'active')) throw refusal('class_full');
    const clash =
      spotsLeft > 0 && standing.clashingClassId && (await this.clashes.ofApplicant(claim.classId, claim.learnerId));
    if (clash) throw await this.clashes.refusal(clash);

    // Either things have just changed, or a seat is free beside a waitlist whose members were all passed over. They are
    // asked again first, and the locks then hold until the claim is settled.
    return this.gate.pass({ classIds: [claim.classId] }, async () => {
      await this.offers.offerFreeSeats(claim.classId);
      return this.admit({ ...claim, isWaitlistServed: true });
    });
  }
}
