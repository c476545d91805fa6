import { Injectable } from '@nestjs/common';
import { ownLevelName, trackLabel, trackOf } from '../../contract/tracks.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents, Sweep } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict } from '../../platform/http/problem.ts';
import { say } from '../../platform/wording.ts';
import { db } from '../tables.ts';
import { goalOf, requestRows } from './request-rows.ts';
import { RequestStates } from './request-states.ts';
import { Requests } from './requests.ts';

/** What happens to requests without anyone asking: they follow their learners, and end with the first lesson. */
@Injectable()
export class RequestUpkeep {
  constructor(
    private readonly database: Database,
    private readonly requests: Requests,
    private readonly states: RequestStates,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Until the first lesson a seat can still fall through; whoever leaves after it is not put back in the pool. */
  @Sweep({ name: 'requests.fulfil', queue: 'housekeeping', everyMinutes: 15 })
  async fulfilStarted(): Promise<void> {
    await this.database.transaction(() => this.states.fulfil((eb) => eb.lit(true), this.clock.now()));
  }

  @OnEvents({ name: 'requests.withdraw-closed-account', queue: 'housekeeping', events: ['account.closed'] })
  async withdrawClosedAccount({ payload }: RecordedEvent<'account.closed'>): Promise<void> {
    const family = db.selectFrom('learners').select('id').where('userId', '=', payload.userId);
    await this.states.withdraw((eb) => eb('learnerId', 'in', family), 'account_closed');
  }

  @OnEvents({ name: 'requests.withdraw-removed-learner', queue: 'housekeeping', events: ['learner.removed'] })
  async withdrawRemovedLearner({ payload: { learnerId, userId } }: RecordedEvent<'learner.removed'>): Promise<void> {
    await this.database.run(
      db.updateTable('availability_requests').set({ formerUserId: userId }).where('learnerId', '=', learnerId),
    );
    await this.states.withdraw((eb) => eb('learnerId', '=', learnerId), 'learner_removed');
  }

  @OnEvents({
    name: 'requests.follow-level',
    queue: 'housekeeping',
    events: ['level.renamed', 'level.removed'],
    joinsChange: true,
  })
  async followLevel({ name, payload }: RecordedEvent<'level.renamed' | 'level.removed'>): Promise<void> {
    const { classTypeId } = payload;
    if (name === 'level.renamed') {
      for (const table of ['availability_requests', 'proposals'] as const)
        await this.database.run(
          db
            .updateTable(table)
            .set({ track: payload.to })
            .where('classTypeId', '=', classTypeId)
            .where('track', '=', payload.from),
        );
      return;
    }
    const open = db.selectFrom('availability_requests').select('id').where('closedAt', 'is', null);
    if (!(await this.database.row(open.where((eb) => eb.and(payload)).limit(1)))) return;
    const level = trackLabel(payload.track);
    throw conflict(
      'level_in_use',
      say(
        `Learners are waiting for a class at ${level}. Give them another level first`,
        `有學員正等候「${level}」的班別，請先為他們更改程度`,
        `有学员正在等“${level}”的班级，请先为他们更改级别`,
      ),
    );
  }

  @OnEvents({ name: 'requests.follow-age-band', queue: 'housekeeping', events: ['learner.changed', 'learner.merged'] })
  async followAgeBand(event: RecordedEvent<'learner.changed' | 'learner.merged'>): Promise<void> {
    const { learnerId } = event.payload;
    const mayDiffer = event.name === 'learner.merged' || event.payload.fields.includes('ageBand');
    const learner = mayDiffer && (await this.requests.lockLearner(learnerId));
    if (!learner) return;
    const open = await this.database.rows(
      requestRows.where('request.learnerId', '=', learnerId).where('request.closedAt', 'is', null),
    );
    for (const request of open.filter(({ track }) => !ownLevelName(track))) {
      const track = trackOf(goalOf(request.track), learner.ageBand);
      await this.database.run(db.updateTable('availability_requests').set({ track }).where('id', '=', request.id));
    }
    if (open.length > 0) await this.outbox.enqueue('matching.run');
  }
}
