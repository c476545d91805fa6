import { Injectable } from '@nestjs/common';
import { difference, uniq, uniqBy } from 'es-toolkit/array';
import type { Expression } from 'kysely';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { eachApart } from '../../platform/events/each-apart.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents, Sweep } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { Gate } from '../gate/gate.ts';
import { CreditBook } from '../guests/credit-book.ts';
import { CREDITS_TO_GIVE, GUESTS_WHO_JOINED } from '../guests/guest-follower.ts';
import { GUESTS, GuestSeats } from '../guests/guest-seats.ts';
import { db } from '../tables.ts';

/** What happens to guests and credits without anyone asking. */
@Injectable()
export class GuestUpkeep {
  constructor(
    private readonly database: Database,
    private readonly gate: Gate,
    private readonly seats: GuestSeats,
    private readonly credits: CreditBook,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** A family's own join and the planning of new weeks go round the gate, so their classes pass through it here. */
  @Sweep({ name: 'guests.catch-up', queue: 'housekeeping', everyMinutes: 5 })
  async catchUp(): Promise<void> {
    const behind = [
      ...(await this.database.rows(GUESTS_WHO_JOINED.where('lesson.endsAt', '>', this.clock.now()))),
      ...(await this.database.rows(CREDITS_TO_GIVE.where('lesson.startsAt', '>', this.clock.now()))),
    ];
    await eachApart(uniq(behind.map(({ classId }) => classId)), (classId) =>
      this.gate.pass({ classIds: [classId] }, async () => {}),
    );
    await this.announceSeats();
  }

  @OnEvents({
    name: 'credits.look-for-seats',
    queue: 'housekeeping',
    events: ['change.made', 'leave.reported'],
    coalesceMs: 0,
  })
  announceSeats(): Promise<void> {
    return this.database.transaction(async () => {
      const today = await this.settings.today();
      const seated = await this.credits.lookForSeats((eb) => eb('state', '=', 'open').and('expiresOn', '>=', today));
      await this.outbox.recordAll('credit.seat_appeared', seated);
    });
  }

  @OnEvents({ name: 'guests.release-closed-account', queue: 'housekeeping', events: ['account.closed'] })
  async releaseClosedAccount({ payload: { userId } }: RecordedEvent<'account.closed'>): Promise<void> {
    const coming = GUESTS.where('l.userId', '=', userId)
      .where('g.endedBy', 'is', null)
      .where('lesson.startsAt', '>', this.clock.now());
    const lessonIds = (await this.database.rows(coming)).map(({ lessonId }) => lessonId);
    await this.gate.pass({ lessonIds }, async () => {
      await this.seats.end(await this.database.rows(coming), 'family');
      await this.credits.revoke((eb) =>
        eb('learnerId', 'in', db.selectFrom('learners').select('id').where('userId', '=', userId)),
      );
    });
  }

  @OnEvents({ name: 'credits.follow-level', queue: 'housekeeping', events: ['level.renamed'], joinsChange: true })
  async followLevel({ payload: { classTypeId, from, to } }: RecordedEvent<'level.renamed'>): Promise<void> {
    await this.database.run(
      db
        .updateTable('credits')
        .set({ track: to })
        .where((eb) => eb.and({ classTypeId, track: from })),
    );
  }

  /** One person has one seat in a lesson, and one credit for missing it. */
  @OnEvents({
    name: 'guests.follow-merged-learner',
    queue: 'housekeeping',
    events: ['learner.merged'],
    joinsChange: true,
  })
  async followMerge({ payload: { learnerId, duplicateId } }: RecordedEvent<'learner.merged'>): Promise<void> {
    const booked = GUESTS.where('g.learnerId', 'in', [learnerId, duplicateId]).where('g.endedBy', 'is', null);
    const lessonIds = (await this.database.rows(booked)).map(({ lessonId }) => lessonId);
    await this.gate.pass({ lessonIds }, async () => {
      const guests = await this.database.rows(booked);
      await this.seats.end(
        difference(
          guests,
          uniqBy(guests, ({ lessonId }) => lessonId),
        ),
        'seat',
      );
      await this.database.run(db.updateTable('guests').set({ learnerId }).where('learnerId', '=', duplicateId));

      const missedBy = (id: string): Expression<string | null> =>
        db
          .selectFrom('credits')
          .select('lessonId')
          .where('learnerId', '=', id)
          .where('state', '<>', 'revoked')
          .$asScalar();
      for (const [own, other] of [
        [duplicateId, learnerId],
        [learnerId, duplicateId],
      ] as const)
        await this.credits.revoke((eb) => eb('learnerId', '=', own).and('lessonId', 'in', missedBy(other)));
      const moved = db.updateTable('credits').where('learnerId', '=', duplicateId);
      await this.database.run(moved.set({ lessonId: null }).where('lessonId', 'in', missedBy(learnerId)));
      await this.database.run(moved.set({ learnerId }));
    });
  }
}
