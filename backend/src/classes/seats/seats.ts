import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { StoredClassStatus, Visibility } from '../../contract/choices.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { found, notFound } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import type { LiveStatus, SeatDates } from '../events.ts';
import { db } from '../tables.ts';
import { claimStatement, lockOf, type Claim, type Pair } from './claim.ts';
import { clashingClassId } from './clash.queries.ts';
import { ENROLLMENTS, enrollmentRows, eventOf, type EnrollmentRow } from './enrollment-rows.ts';

export interface SeatCount {
  enrolled: number;
  offered: number;
  waitlisted: number;
  taken: number;
  spotsLeft: number;
  nextSpotOn: string | null;
  /** The acceptances that a pending class needs. */
  minSize: number;
}

export function hasDates({ startsOn, endsOn }: Partial<SeatDates>): boolean {
  return Boolean(startsOn ?? endsOn);
}

/** What stands between one learner and one class. */
export interface Standing {
  classStatus: StoredClassStatus;
  visibility: Visibility;
  hasLessonsLeft: boolean;
  /** On all the dates that were asked about. */
  spotsLeft: number;
  liveEnrollmentId: string | null;
  clashingClassId: string | null;
  isInvited: boolean;
  isClosed: boolean;
}

/**
 * The statements that seats are made of, for use inside a transaction. Lock the class, then the learner, then read:
 * under READ COMMITTED only a statement that starts after the locks sees what their last holder wrote.
 */
@Injectable()
export class Seats {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async lockClass(classId: string): Promise<{ status: StoredClassStatus }> {
    const query = db.selectFrom('classes').select('status').where('id', '=', classId).forNoKeyUpdate();
    return found(await this.database.row(query), 'Class');
  }

  /** Locks the class and the learner. */
  async lockStanding(pair: Pair, dates?: Partial<SeatDates>): Promise<Standing> {
    await this.database.run(lockOf(pair));
    return this.standing(pair, dates);
  }

  /** Without a lock, so it is good for explaining a refusal and not for granting a place. */
  async standing({ classId, learnerId, ownerId }: Pair, dates: Partial<SeatDates> = {}): Promise<Standing> {
    const now = this.clock.now();
    const standing = await this.database.row(
      db
        .selectFrom(['learners as l'])
        .innerJoin('users as u', 'u.id', 'l.userId')
        .innerJoin('classes as c', (on) => on.on('c.id', '=', classId))
        .innerJoin('class_seats as seats', 'seats.classId', 'c.id')
        .leftJoin('enrollments as e', (on) =>
          on.onRef('e.classId', '=', 'c.id').onRef('e.learnerId', '=', 'l.id').on('e.endedAt', 'is', null),
        )
        .select([
          'c.status as classStatus',
          'c.visibility',
          'seats.spotsLeft',
          'e.id as liveEnrollmentId',
          'u.isInvited',
          'u.isClosed',
        ])
        .select((eb) => [
          eb('seats.openUntil', '>', now).$castTo<boolean>().as('hasLessonsLeft'),
          clashingClassId(eb.ref('c.id'), eb.ref('l.id'), now, dates).as('clashingClassId'),
        ])
        .where((eb) => eb.and({ 'l.id': learnerId, 'l.userId': ownerId })),
    );
    if (standing)
      return hasDates(dates) ? { ...standing, spotsLeft: await this.spotsLeftOn(classId, dates) } : standing;
    const isClassKnown = await this.database.row(db.selectFrom('classes').select('id').where('id', '=', classId));
    throw notFound(isClassKnown ? 'Learner' : 'Class');
  }

  /** Takes a seat or a waitlist place if the standing allows, and records its event. It needs no open transaction. */
  async claim(claim: Claim): Promise<EnrollmentRow | undefined> {
    return (await this.database.locked(lockOf(claim), claimStatement(claim, this.outbox, this.clock.now())))[0];
  }

  count(classId: string): Promise<SeatCount> {
    return this.database.one(
      db
        .selectFrom('class_seats')
        .select(['enrolled', 'offered', 'waitlisted', 'taken', 'spotsLeft', 'nextSpotOn', 'minSize'])
        .where('classId', '=', classId),
    );
  }

  /** On the fullest of these days, which may be past. Without a first, from today. */
  async spotsLeftOn(classId: string, { startsOn, endsOn = null }: Partial<SeatDates>): Promise<number> {
    const taken = sql<number>`seats_taken(id, ${startsOn ?? (await this.settings.today())}, ${endsOn})`;
    const left = db.selectFrom('classes').select((eb) => eb('totalSpots', '-', taken).as('spotsLeft'));
    return (await this.database.one(left.where('id', '=', classId))).spotsLeft;
  }

  async hasLessonsLeft(classId: string): Promise<boolean> {
    const open = db.selectFrom('class_seats').select('classId').where('openUntil', '>', this.clock.now());
    return (await this.database.row(open.where('classId', '=', classId))) !== undefined;
  }

  async read(enrollmentId: string, ownerId?: string): Promise<EnrollmentRow> {
    const query = enrollmentRows(this.clock.now()).where((eb) => eb.and({ 'e.id': enrollmentId, 'l.userId': ownerId }));
    return found(await this.database.row(query), 'Enrollment');
  }

  /** At once, so an end date that was still to come no longer applies. */
  async end(enrollmentIds: string[], status: 'left' | 'declined' | 'expired' | 'cancelled'): Promise<void> {
    await this.database.run(
      db
        .updateTable('enrollments')
        .set({ status, endsOn: null, endedAt: this.clock.now() })
        .where('id', '=', anyOf(enrollmentIds)),
    );
  }

  /** Members of a completed class keep their enrollment, as the record that they took it. */
  async endWithClass(classId: string, cause: 'cancelled' | 'dissolved' | 'completed'): Promise<void> {
    const live = ENROLLMENTS.where('e.classId', '=', classId).where('e.endedAt', 'is', null).orderBy('e.place');
    const ending = await this.database.rows(cause === 'completed' ? live.where('e.status', '<>', 'enrolled') : live);
    await this.end(
      ending.map(({ enrollmentId }) => enrollmentId),
      'cancelled',
    );
    await this.outbox.recordAll(
      'enrollment.cancelled',
      ending.map((place) => ({ ...eventOf(place), was: place.status as LiveStatus, cause })),
    );
  }
}
