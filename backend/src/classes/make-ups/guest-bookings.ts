import { Injectable } from '@nestjs/common';
import { compact } from 'es-toolkit/array';
import type { InferResult } from 'kysely';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { found, notFound, refusal } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { Gate } from '../gate/gate.ts';
import { GUESTS, GuestSeats, type Visit } from '../guests/guest-seats.ts';
import { db } from '../tables.ts';

export interface Booking extends Visit {
  creditId?: string;
  /** The account that asks. Staff pass none, and may spend a credit on any lesson. */
  ownerId?: string;
}

const HOSTS = db
  .selectFrom('lessons as lesson')
  .innerJoin('classes as c', 'c.id', 'lesson.classId')
  .select(['lesson.startsAt', 'lesson.endsAt', 'lesson.date', 'lesson.cancelledBy'])
  .select(['c.status', 'c.visibility', 'c.allowsTrials', 'c.classTypeId', 'c.track']);
type Host = InferResult<typeof HOSTS>[number];

/** Booking and giving back a make-up or a trial. */
@Injectable()
export class GuestBookings {
  constructor(
    private readonly database: Database,
    private readonly gate: Gate,
    private readonly seats: GuestSeats,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** Staff can still seat someone who walks in after the lesson has begun. */
  book(booking: Booking): Promise<{ guestId: string; isNew: boolean }> {
    const { lessonId, learnerId, kind, ownerId } = booking;
    return this.gate.pass({ lessonIds: [lessonId] }, async () => {
      await this.refuseUnknown(booking);
      const host = found(await this.database.row(HOSTS.where('lesson.id', '=', lessonId)), 'Lesson');
      const same = GUESTS.where((eb) => eb.and({ 'g.lessonId': lessonId, 'g.learnerId': learnerId, 'g.kind': kind }));
      const repeated = await this.database.row(same.where('g.endedBy', 'is', null));
      if (repeated) return { guestId: repeated.guestId, isNew: false };

      if (ownerId && host.visibility === 'private') throw notFound('Lesson');
      const isOver = (ownerId ? host.startsAt : host.endsAt) <= this.clock.now();
      if (isOver || host.cancelledBy || host.status !== 'active') throw refusal('lesson_closed');
      if (kind === 'trial' && !host.allowsTrials) throw refusal('trials_not_offered');
      const obstacle = await this.seats.obstacleTo(booking);
      if (obstacle) throw refusal(obstacle);
      const creditId = kind === 'makeup' ? await this.creditFor(booking, host) : null;
      return { guestId: await this.seats.add({ lessonId, learnerId, kind }, creditId), isNew: true };
    });
  }

  /** A family can until the lesson begins, and staff at any time. A repeat changes nothing. */
  async giveBack(guestId: string, ownerId?: string): Promise<void> {
    const own = GUESTS.where((eb) => eb.and({ 'g.id': guestId, 'l.userId': ownerId }));
    const { lessonId, creditId } = found(await this.database.row(own), 'Booking');
    // The gate also checks that the credit is still due for the lesson that it came from.
    const missed = await this.database.row(db.selectFrom('credits').select('lessonId').where('id', '=', creditId));
    return this.gate.pass({ lessonIds: compact([lessonId, missed?.lessonId]) }, async () => {
      const guest = await this.database.one(own);
      if (guest.endedBy) return;
      if (ownerId && guest.startsAt <= this.clock.now()) throw refusal('lesson_closed');
      await this.seats.end([guest], ownerId ? 'family' : 'staff');
    });
  }

  private async refuseUnknown({ learnerId, ownerId }: Booking): Promise<void> {
    const learner = db
      .selectFrom('learners as l')
      .innerJoin('users as u', 'u.id', 'l.userId')
      .select('l.id')
      .where((eb) => eb.and({ 'l.id': learnerId, 'l.userId': ownerId, 'u.isClosed': false }));
    found(await this.database.row(learner), 'Learner');
  }

  /** Of those that fit, the one that expires first. */
  private async creditFor({ learnerId, creditId, ownerId }: Booking, host: Host): Promise<string> {
    const open = await this.database.rows(
      db
        .selectFrom('credits')
        .select(['id', 'classTypeId', 'track', 'expiresOn'])
        .where((eb) => eb.and({ id: creditId, learnerId, state: 'open' }))
        .where('expiresOn', '>=', await this.settings.today())
        .orderBy('expiresOn')
        .orderBy('createdAt'),
    );
    const fitting = open.find(
      ({ classTypeId, track, expiresOn }) =>
        classTypeId === host.classTypeId && track === host.track && expiresOn >= host.date,
    );
    const credit = fitting ?? (ownerId ? undefined : open[0]);
    if (!credit) throw refusal('no_credit');
    return credit.id;
  }
}
