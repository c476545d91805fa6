import { Injectable } from '@nestjs/common';
import { isEqual } from 'es-toolkit';
import { compact } from 'es-toolkit/array';
import { pick } from 'es-toolkit/object';
import { addDays } from '../../contract/dates.ts';
import type { SeatDatesBody } from '../../contract/enrollments.ts';
import { dateWords } from '../../contract/wording.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { eachApart } from '../../platform/events/each-apart.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, invalid, notFound, Problem } from '../../platform/http/problem.ts';
import { instantOf, schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { currentLocale, say } from '../../platform/wording.ts';
import type { SeatDates } from '../events.ts';
import { ClassLifecycle } from '../lifecycle/class-lifecycle.ts';
import type { Claim } from '../seats/claim.ts';
import { Clashes } from '../seats/clashes.ts';
import { eventOf, type EnrollmentRow } from '../seats/enrollment-rows.ts';
import { Seats } from '../seats/seats.ts';
import { db } from '../tables.ts';
import { obstacleIn, Offers } from './offers.ts';

type Change = SeatDatesBody & { isMove?: boolean };

/** The days of `wanted` that lie before and after those that a seat has. */
function daysBeyond(
  had: { firstDay: string; lastDay: string | null },
  startsOn: string,
  endsOn: string | null,
): SeatDates[] {
  const [dayBefore, dayAfter] = [addDays(had.firstDay, -1), had.lastDay && addDays(had.lastDay, 1)];
  const earlier = { startsOn, endsOn: endsOn && endsOn < dayBefore ? endsOn : dayBefore };
  const later = dayAfter ? [{ startsOn: dayAfter > startsOn ? dayAfter : startsOn, endsOn }] : [];
  return [earlier, ...later].filter((days) => days.endsOn === null || days.startsOn <= days.endsOn);
}

function fullOnSomeDay(field: keyof SeatDates): Problem {
  return conflict(
    'class_full',
    say('The class is full on some of these dates', '這一班在部分日期已滿額', '这个班在部分日期已满员'),
    field,
  );
}

function refuseBackwards({ startsOn, endsOn }: SeatDates): void {
  if (startsOn && endsOn && endsOn < startsOn)
    throw invalid({
      endsOn: say('The seat would end before it starts', '離班日期早於入班日期', '离班日期早于入班日期'),
    });
}

/** Seats that staff start or end on a date, past or future. */
@Injectable()
export class DatedSeats {
  constructor(
    private readonly database: Database,
    private readonly seats: Seats,
    private readonly clashes: Clashes,
    private readonly offers: Offers,
    private readonly lifecycle: ClassLifecycle,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** For use inside the gate, which refuses a clash. Gives nothing where the claim needs no dates: a repeat, or a waitlist place. */
  async claim(claim: Claim, { startsOn = null, endsOn = null }: SeatDatesBody): Promise<EnrollmentRow | undefined> {
    const { classId, learnerId, movedFrom, source = 'staff' } = claim;
    const [dates, now, today] = [{ startsOn, endsOn }, this.clock.now(), await this.settings.today()];
    refuseBackwards(dates);
    await this.offers.offerFreeSeats(classId);
    const standing = await this.seats.lockStanding(claim, dates);
    if (standing.liveEnrollmentId || standing.isClosed || obstacleIn(standing) === 'class_not_open') return undefined;
    await this.refuseImpossible(classId, { startsOn, endsOn }, today);
    if (standing.spotsLeft <= 0) {
      if (claim.waitlist && (await this.seats.count(classId)).spotsLeft <= 0) return undefined;
      throw fullOnSomeDay('startsOn');
    }

    const seat = {
      classId,
      learnerId,
      source,
      createdAt: now,
      enrolledAt: now,
      ...dates,
      ...(await this.stateUntil(endsOn)),
    };
    const { id } = await this.database.one(db.insertInto('enrollments').values(seat).returning('id'));
    if (startsOn && startsOn <= today) await this.clashes.refusePast(claim, dates);
    await this.noteBackdating({ startsOn: null, endsOn: null }, dates);
    const enrollment = await this.seats.read(id);
    if (movedFrom) await this.outbox.record('enrollment.moved', { ...eventOf(enrollment), ...movedFrom });
    else await this.outbox.record('enrollment.joined', eventOf(enrollment));
    if (seat.endedAt)
      await this.outbox.record('enrollment.left', { ...eventOf(enrollment), was: 'enrolled', cause: 'end_date' });
    return enrollment;
  }

  /** An end date that has passed ends the seat. For one that has ended, a later end date or none brings it back. */
  change(enrollmentId: string, { isMove = false, ...changes }: Change): Promise<EnrollmentRow> {
    return this.offers.change(enrollmentId, undefined, async (seat) => {
      const before = pick(seat, ['startsOn', 'endsOn']);
      const after = { ...before, ...changes };
      await this.refuseUndatable(seat);
      if (isEqual(before, after)) return;
      await this.refuseImpossible(seat.classId, after, isMove ? undefined : await this.dayTaken(seat));

      const keepsState = seat.status === 'offered' || after.endsOn === before.endsOn;
      const state = keepsState ? pick(seat, ['status', 'endedAt']) : await this.stateUntil(after.endsOn);
      if (seat.endedAt && !state.endedAt) await this.refuseReturn(seat);
      const added = await this.daysAdded(seat, after, keepsState);
      await this.database.run(
        db
          .updateTable('enrollments')
          .set((eb) => ({ ...after, ...state, dateEdits: eb('dateEdits', '+', 1) }))
          .where('id', '=', enrollmentId),
      );
      for (const days of added) await this.clashes.refusePast(seat, days);
      await this.noteBackdating(before, after);

      await this.outbox.record('enrollment.dates_changed', {
        ...eventOf(seat),
        before,
        after,
        isHeld: !state.endedAt,
        isMove,
      });
      if (state.endedAt && !seat.endedAt)
        await this.outbox.record('enrollment.left', {
          ...eventOf(seat),
          was: 'enrolled',
          cause: isMove ? 'moved' : 'staff',
        });
      await this.offers.offerFreeSeats(seat.classId);
    });
  }

  @Sweep({ name: 'seats.end-due', queue: 'housekeeping', everyMinutes: 1 })
  async endDue(): Promise<void> {
    const due = db
      .selectFrom('enrollments')
      .select('id')
      .where('status', '=', 'enrolled')
      .where('endsOn', '<', await this.settings.today());
    await eachApart(await this.database.rows(due), ({ id }) =>
      this.offers.change(id, undefined, async (seat) => {
        const state = await this.stateUntil(seat.endsOn);
        if (seat.status !== 'enrolled' || !state.endedAt) return;
        await this.database.run(db.updateTable('enrollments').set(state).where('id', '=', id));
        await this.outbox.record('enrollment.left', { ...eventOf(seat), was: 'enrolled', cause: 'end_date' });
        await this.offers.offerFreeSeats(seat.classId);
      }),
    );
  }

  private async noteBackdating(before: SeatDates, after: SeatDates): Promise<void> {
    const moved = (field: keyof SeatDates): string[] =>
      before[field] === after[field] ? [] : compact([before[field], after[field]]);
    const [since] = [...moved('startsOn'), ...moved('endsOn').map((day) => addDays(day, 1))].toSorted();
    if (since && since < (await this.settings.today())) await this.outbox.record('timetable.backdated', { since });
  }

  private async dayTaken({ enrolledAt }: EnrollmentRow): Promise<string> {
    return schoolMoment(enrolledAt ?? this.clock.now(), (await this.settings.read()).timeZone).date;
  }

  private async stateUntil(endsOn: string | null): Promise<Pick<EnrollmentRow, 'status' | 'endedAt'>> {
    const endedAt = endsOn && instantOf(addDays(endsOn, 1), 0, (await this.settings.read()).timeZone);
    return endedAt && endedAt <= this.clock.now() ? { status: 'left', endedAt } : { status: 'enrolled', endedAt: null };
  }

  /** Refuses them unless they fit. The days that the seat has are not judged again: the class may since have shrunk. */
  private async daysAdded(
    seat: EnrollmentRow,
    { startsOn, endsOn }: SeatDates,
    keepsEnd: boolean,
  ): Promise<SeatDates[]> {
    const had = await this.database.one(
      db.selectFrom('seat_spans').selectAll().where('enrollmentId', '=', seat.enrollmentId),
    );

    const added = daysBeyond(
      had,
      startsOn ?? (await this.dayTaken(seat)),
      keepsEnd && seat.endedAt ? had.lastDay : endsOn,
    );
    for (const days of added) {
      if ((await this.seats.spotsLeftOn(seat.classId, days)) <= 0)
        throw fullOnSomeDay((days.startsOn ?? '') < had.firstDay ? 'startsOn' : 'endsOn');
    }
    return added;
  }

  private async refuseUndatable({ classId, status, enrolledAt }: EnrollmentRow): Promise<void> {
    if (status !== 'offered' && status !== 'enrolled' && !(status === 'left' && enrolledAt)) {
      throw conflict(
        'not_enrolled',
        say('Only a seat or an offer has dates', '只有學位或入班邀請才可設定日期', '只有名额或入班邀请才能设置日期'),
      );
    }
    await this.lifecycle.lockLive(classId);
  }

  private async refuseReturn(seat: EnrollmentRow): Promise<void> {
    const { isClosed, liveEnrollmentId } = await this.seats.lockStanding(seat);
    if (isClosed) throw notFound('Learner');
    if (liveEnrollmentId) throw alreadyInClass('endsOn');
  }

  /** A seat without a first day starts on `dayTaken`. */
  private async refuseImpossible(classId: string, { startsOn, endsOn }: SeatDates, dayTaken?: string): Promise<void> {
    const { firstDate, lastDate } = await this.lifecycle.lock(classId);
    refuseBackwards({ startsOn: startsOn ?? dayTaken ?? null, endsOn });
    if (startsOn && lastDate && startsOn > lastDate) {
      const last = dateWords(lastDate, currentLocale());
      throw invalid({ startsOn: say(`The class ends on ${last}`, `這一班在${last}完結`, `这个班在${last}结束`) });
    }
    if (endsOn && firstDate && endsOn < firstDate) {
      const first = dateWords(firstDate, currentLocale());
      throw invalid({
        endsOn: say(`The class starts on ${first}`, `這一班在${first}才開課`, `这个班在${first}才开课`),
      });
    }
  }
}

export function alreadyInClass(field: string): Problem {
  return conflict(
    'already_in_class',
    say(
      'This learner is already in that class or on its waitlist',
      '這位學生已在該班或其候補名單上',
      '这位学生已在该班或其候补名单上',
    ),
    field,
  );
}
