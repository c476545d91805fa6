import { pick } from 'es-toolkit';
import { Injectable } from '@nestjs/common';
import type { InferResult } from 'kysely';
import { addDays } from '../../contract/dates.ts';
import type { SeatDatesBody } from '../../contract/enrollments.ts';
import type { CopiedClass } from '../../contract/terms.ts';
import { MINUTE } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { eachApart } from '../../platform/events/each-apart.ts';
import type { EventPayloads, RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents, Sweep } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { found } from '../../platform/http/problem.ts';
import { instantOf } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { DatedSeats } from '../enrollments/dated-seats.ts';
import { Enrollments } from '../enrollments/enrollments.ts';
import { obstacleIn, Offers, type OfferObstacle } from '../enrollments/offers.ts';
import type { LiveStatus, SeatDates } from '../events.ts';
import { Gate } from '../gate/gate.ts';
import { ENROLLMENTS, eventOf, type Place } from '../seats/enrollment-rows.ts';
import { Seats } from '../seats/seats.ts';
import { db } from '../tables.ts';

type SeatEvent = RecordedEvent<
  'enrollment.joined' | 'enrollment.accepted' | 'enrollment.moved' | 'enrollment.dates_changed' | 'enrollment.left'
>;

/** The classes that take in the members of the one that they follow. */
const NEXT_CLASSES = db
  .selectFrom('classes')
  .select(['id', 'copiedFromId', 'renewal', 'holdUntil', 'firstDate'])
  .where('renewal', 'is not', null)
  .where('endedAt', 'is', null);
type NextClass = InferResult<typeof NEXT_CLASSES>[number];

const MEMBERS = ENROLLMENTS.innerJoin('users as u', 'u.id', 'l.userId')
  .select(['l.name', 'e.startsOn', 'e.endsOn'])
  .where((eb) => eb.and({ 'e.status': 'enrolled', 'u.isClosed': false }))
  .orderBy('e.place');
type Member = InferResult<typeof MEMBERS>[number];

type Obstacle = OfferObstacle | 'leaving';

function wordsFor(obstacle: Obstacle): string {
  return {
    class_not_open: say('The class is not open', '這一班不接受報名', '这个班不接受报名'),
    already_in_class: say('Already has a place in the class', '已在這一班', '已在这个班'),
    class_full: say('The class is full', '這一班已滿額', '这个班已满员'),
    learner_clash: say('Has another class at that time', '該時段另有課堂', '该时段另有课'),
    not_invited: say('The account is closed', '帳戶已關閉', '账户已注销'),
    leaving: say('Leaves before the new term', '在新學期前離班', '在新学期前离班'),
  }[obstacle];
}

function staysInto({ firstDate }: NextClass, { endsOn }: SeatDates): boolean {
  return endsOn === null || (firstDate !== null && endsOn >= firstDate);
}

/** Dates of the old seat that lie in the new term go with it. */
function datesIn({ firstDate }: NextClass, { startsOn, endsOn }: SeatDates): SeatDates {
  return { startsOn: (startsOn ?? '') > (firstDate ?? '') ? startsOn : null, endsOn };
}

/** Gives a class's members their places in the next term, and keeps those in step with what becomes of their seats. */
@Injectable()
export class Renewals {
  constructor(
    private readonly database: Database,
    private readonly gate: Gate,
    private readonly seats: Seats,
    private readonly offers: Offers,
    private readonly enrollments: Enrollments,
    private readonly dated: DatedSeats,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
  ) {}

  /** In the transaction that opens the next class, so that no passer-by gets a seat first. */
  async renewAll(oldClassId: string): Promise<Pick<CopiedClass, 'offers' | 'carried' | 'notOffered'>> {
    const next = found(await this.nextOf(oldClassId), 'Class');
    const members = await this.database.rows(MEMBERS.where('e.classId', '=', oldClassId));
    const notOffered: CopiedClass['notOffered'] = [];
    for (const member of members) {
      const obstacle = await this.renew(member, next);
      if (obstacle) notOffered.push({ name: member.name, reason: wordsFor(obstacle) });
    }
    const renewed = members.length - notOffered.length;
    return {
      offers: next.renewal === 'hold' ? renewed : 0,
      carried: next.renewal === 'carry' ? renewed : 0,
      notOffered,
    };
  }

  /** A family that leaves by itself keeps its place, which it can decline: it may mean to be back next term. */
  @OnEvents({
    name: 'renewals.follow-seat',
    queue: 'housekeeping',
    events: [
      'enrollment.joined',
      'enrollment.accepted',
      'enrollment.moved',
      'enrollment.dates_changed',
      'enrollment.left',
    ],
    joinsChange: true,
  })
  async follow({ name, payload }: SeatEvent): Promise<void> {
    const { classId, learnerId } = payload;
    if (name === 'enrollment.moved' && (await this.goesOn(payload)))
      await this.withdraw(payload.fromClassId, learnerId, 'moved');
    if (name === 'enrollment.left' && payload.cause === 'staff') await this.withdraw(classId, learnerId, 'staff');
    if (name === 'enrollment.dates_changed') await this.followDates(payload);
    if (name !== 'enrollment.left') await this.renewIfMissing(classId, learnerId);
  }

  /** Finds members who came from a spreadsheet, and those for whom the next class had no seat at first. */
  @Sweep({ name: 'renewals.include-latecomers', queue: 'housekeeping', everyMinutes: 5 })
  async includeLatecomers(): Promise<void> {
    const missing = db
      .selectFrom('renewals as r')
      .innerJoin('classes as next', 'next.id', 'r.classId')
      .innerJoin('classes as old', 'old.id', 'next.copiedFromId')
      .select(['old.id as classId', 'r.learnerId'])
      .where('old.endedAt', 'is', null)
      .where('r.enrollmentId', 'is', null);
    await eachApart(await this.database.rows(missing), ({ classId, learnerId }) =>
      this.renewIfMissing(classId, learnerId),
    );
  }

  /** The moment at which a day to answer by is over. */
  async endOf(holdUntil: string): Promise<Date> {
    return new Date(+instantOf(addDays(holdUntil, 1), 0, (await this.settings.read()).timeZone) - MINUTE);
  }

  /** For a member who says yes after all. */
  async datesFor(classId: string, learnerId: string): Promise<SeatDatesBody> {
    const next = await this.database.row(NEXT_CLASSES.where('id', '=', classId));
    const member = next?.copiedFromId && (await this.memberOf(next.copiedFromId, learnerId));
    return next && member && staysInto(next, member) ? datesIn(next, member) : {};
  }

  private memberOf(classId: string, learnerId: string): Promise<Member | undefined> {
    return this.database.row(MEMBERS.where('e.classId', '=', classId).where('e.learnerId', '=', learnerId));
  }

  private nextOf(oldClassId: string): Promise<NextClass | undefined> {
    return this.database.row(NEXT_CLASSES.where('copiedFromId', '=', oldClassId));
  }

  /** Whoever has answered, or let the time pass, is not asked again. */
  private async renewIfMissing(oldClassId: string, learnerId: string): Promise<void> {
    const next = await this.nextOf(oldClassId);
    if (!next) return;
    await this.gate.pass({ classIds: [next.id] }, async () => {
      const entry = db
        .selectFrom('renewals')
        .select('enrollmentId')
        .where((eb) => eb.and({ classId: next.id, learnerId }));
      const member = await this.memberOf(oldClassId, learnerId);
      if (member && !(await this.database.row(entry))?.enrollmentId) await this.renew(member, next);
    });
  }

  private async renew(member: Member, next: NextClass): Promise<Obstacle | undefined> {
    if (!staysInto(next, member)) return 'leaving';
    const pair = { classId: next.id, learnerId: member.learnerId };
    const dates = datesIn(next, member);
    if (next.renewal === 'hold') {
      const heldUntil = next.holdUntil ? await this.endOf(next.holdUntil) : null;
      const outcome = await this.offers.offer(pair.classId, pair.learnerId, 'renewal', { ...dates, heldUntil });
      return 'obstacle' in outcome ? outcome.obstacle : undefined;
    }
    await this.offers.offerFreeSeats(next.id);
    const obstacle = obstacleIn(await this.seats.lockStanding(pair, dates), true);
    if (!obstacle) await this.enrollments.join({ ...pair, ...dates, source: 'renewal' });
    return obstacle;
  }

  /** Whether a learner who moves to this class has it next term too, and so needs no place after the one that they leave. */
  private async goesOn({ classId, fromClassId, learnerId }: EventPayloads['enrollment.moved']): Promise<boolean> {
    const [next, givenUp] = [await this.nextOf(classId), await this.nextOf(fromClassId)];
    const oldSeat = await this.memberOf(fromClassId, learnerId);
    // A move that starts within the next term leaves them there until then.
    if (!givenUp || (oldSeat && staysInto(givenUp, oldSeat))) return false;
    if (next) return (await this.seats.count(next.id)).spotsLeft > 0;
    const { lastDate } = await this.database.one(db.selectFrom('classes').select('lastDate').where('id', '=', classId));
    return staysInto(givenUp, { startsOn: null, endsOn: lastDate });
  }

  /** A date that was set on the next place itself stays. */
  private async followDates(change: EventPayloads['enrollment.dates_changed']): Promise<void> {
    const { classId, learnerId, isMove } = change;
    await this.withUnanswered(classId, learnerId, async (place, next) => {
      if (!staysInto(next, change.after)) return isMove ? undefined : this.withdraw(classId, learnerId, 'staff');
      const [before, after] = [datesIn(next, change.before), datesIn(next, change.after)];
      const following = (['startsOn', 'endsOn'] as const).filter((date) => place[date] === before[date]);
      await this.dated.change(place.enrollmentId, { ...pick(after, following), isMove });
    });
  }

  /** As `cancelled`, which is no answer, so that the place comes back if the old seat does. */
  private withdraw(oldClassId: string, learnerId: string, cause: 'staff' | 'moved'): Promise<void> {
    return this.withUnanswered(oldClassId, learnerId, async (place) => {
      await this.seats.end([place.enrollmentId], 'cancelled');
      await this.outbox.record('enrollment.left', { ...eventOf(place), was: place.status as LiveStatus, cause });
      await this.offers.offerFreeSeats(place.classId);
    });
  }

  /** Only a place in a term that has not begun, and to which the family has not said yes, follows the old seat. */
  private async withUnanswered(
    oldClassId: string,
    learnerId: string,
    work: (place: Place & SeatDates, next: NextClass) => Promise<void>,
  ): Promise<void> {
    const next = await this.nextOf(oldClassId);
    if (!next || (next.firstDate ?? '') <= (await this.settings.today())) return;
    await this.gate.pass({ classIds: [next.id] }, async () => {
      const place = await this.database.row(
        ENROLLMENTS.select(['e.startsOn', 'e.endsOn'])
          .where((eb) => eb.and({ 'e.classId': next.id, 'e.learnerId': learnerId, 'e.source': 'renewal' }))
          .where((eb) =>
            eb('e.status', '=', 'offered').or(eb('e.status', '=', 'enrolled').and('e.offeredAt', 'is', null)),
          ),
      );
      if (place) await work(place, next);
    });
  }
}
