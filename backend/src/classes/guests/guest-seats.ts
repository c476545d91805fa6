import { Injectable } from '@nestjs/common';
import { type InferResult, sql } from 'kysely';
import type { MessageKey } from '../../contract/messages.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { refusal } from '../../platform/http/problem.ts';
import { clashesOfGuest } from '../seats/clash.queries.ts';
import { db } from '../tables.ts';
import { CreditBook } from './credit-book.ts';
import type { GuestEvent } from './events.ts';
import type { GuestEnding } from './guest.entities.ts';

export const GUESTS = db
  .selectFrom('guests as g')
  .innerJoin('lessons as lesson', 'lesson.id', 'g.lessonId')
  .innerJoin('learners as l', 'l.id', 'g.learnerId')
  .select(['g.id as guestId', 'g.kind', 'g.creditId', 'g.endedBy', 'g.learnerId', 'l.userId'])
  .select(['g.lessonId', 'lesson.classId', 'lesson.startsAt'])
  .orderBy('g.createdAt')
  .orderBy('g.id');
export type GuestRow = InferResult<typeof GUESTS>[number];

export type Visit = Pick<GuestRow, 'lessonId' | 'learnerId' | 'kind'>;

function eventOf({ creditId: _credit, endedBy: _ending, startsAt, ...guest }: GuestRow): GuestEvent {
  return { ...guest, startsAt: startsAt.toISOString() };
}

/** The one writer of guests, for use inside the gate, which has locked the lesson's class. */
@Injectable()
export class GuestSeats {
  constructor(
    private readonly database: Database,
    private readonly credits: CreditBook,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Locks the learner, and says what keeps them out of the lesson. The gate names a clash better, so that is left to it. */
  async obstacleTo({ lessonId, learnerId, kind }: Visit): Promise<MessageKey | undefined> {
    await this.database.run(db.selectFrom('learners').select('id').where('id', '=', learnerId).forNoKeyUpdate());
    const typesTried = db
      .selectFrom('guests as g')
      .innerJoin('lessons as tried', 'tried.id', 'g.lessonId')
      .innerJoin('classes as host', 'host.id', 'tried.classId')
      .select('host.classTypeId')
      .where((eb) => eb.and({ 'g.learnerId': learnerId, 'g.kind': 'trial' }).and('g.endedBy', 'is', null));
    const { spotsLeft, isOnRoster, hasTried } = await this.database.one(
      db
        .selectFrom('lesson_seats as seats')
        .innerJoin('classes as c', 'c.id', 'seats.classId')
        .select((eb) => [
          'seats.spotsLeft',
          eb.exists(db.selectFrom('lesson_roster').where((row) => row.and({ lessonId, learnerId }))).as('isOnRoster'),
          eb('c.classTypeId', 'in', typesTried).as('hasTried'),
        ])
        .where('seats.lessonId', '=', lessonId),
    );
    if (isOnRoster) return 'already_in_lesson';
    if (kind === 'trial' && hasTried) return 'trial_used';
    return spotsLeft > 0 ? undefined : 'lesson_full';
  }

  async add(visit: Visit, creditId: string | null): Promise<string> {
    if (creditId && !(await this.credits.spend(creditId))) throw refusal('no_credit');
    // Leave that they had as a member would make them a guest who is not expected.
    await this.clearMarks([visit]);
    const guest = db.insertInto('guests').values({ ...visit, creditId, createdAt: this.clock.now() });
    const { id } = await this.database.one(guest.returning('id'));
    await this.outbox.record('guest.booked', eventOf(await this.database.one(GUESTS.where('g.id', '=', id))));
    return id;
  }

  /** For a lesson that is back on, unless the seat, the hour or the credit has been used since. */
  async reinstate(guest: GuestRow): Promise<void> {
    const { guestId, lessonId, learnerId, creditId } = guest;
    if (await this.obstacleTo(guest)) return;
    if (await this.database.row(clashesOfGuest(sql.val(lessonId), sql.val(learnerId)))) return;
    if (creditId && !(await this.credits.spend(creditId))) return;
    await this.database.run(db.updateTable('guests').set({ endedBy: null }).where('id', '=', guestId));
    await this.outbox.record('guest.booked', eventOf(guest));
  }

  /** Their credits return. */
  async end(guests: GuestRow[], endedBy: GuestEnding): Promise<void> {
    if (guests.length === 0) return;
    const ids = guests.map(({ guestId }) => guestId);
    await this.database.run(db.updateTable('guests').set({ endedBy }).where('id', '=', anyOf(ids)));
    if (endedBy === 'family' || endedBy === 'staff') await this.clearMarks(guests);
    await this.credits.giveBack(
      guests.flatMap(({ creditId }) => creditId ?? []),
      endedBy === 'cancellation',
    );
    await this.outbox.recordAll(
      'guest.ended',
      guests.map((guest) => ({ ...eventOf(guest), endedBy })),
    );
  }

  private async clearMarks(visits: Visit[]): Promise<void> {
    for (const { lessonId, learnerId } of visits)
      await this.database.run(db.deleteFrom('attendance').where((eb) => eb.and({ lessonId, learnerId })));
  }
}
