import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { WaitingReason } from '../../contract/forming.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import type { EventName } from '../../platform/events/events.ts';
import { OnEvents, RetryLater, Sweep } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { Board, planInWorker, reasonsFor, type MatchTutor, type Plan } from '../matching/index.ts';
import { NearMissStore } from '../near-misses/near-miss-store.ts';
import { digest, editedIn, inputsOf, problemAroundEdits, salvage, type Draft, type Pool } from '../pool/pool.ts';
import { Pools } from '../pool/pools.ts';
import { Requests } from '../requests/requests.ts';
import { Approvals } from './approvals.ts';
import { ProposalStore } from './proposal-store.ts';

/** Everything that can change the pool, or whether a proposal may be approved. */
const TRIGGERS: readonly EventName[] = [
  'request.submitted',
  'request.edited',
  'request.withdrawn',
  'request.paused',
  'request.resumed',
  'proposal.edited',
  'proposal.dismissed',
  'proposal.restored',
  'enrollment.joined',
  'enrollment.moved',
  'enrollment.waitlisted',
  'enrollment.offered',
  'enrollment.declined',
  'enrollment.expired',
  'enrollment.left',
  'class.created',
  'class.changed',
  'class.cancelled',
  'class.dissolved',
  'class.reactivated',
  'class.completed',
  'class.deleted',
  'class_type.changed',
  'tutor.added',
  'tutor.changed',
  'application.submitted',
  'application.status_changed',
  'account.invited',
  'learner.removed',
  'settings.changed',
];

function outlineOf({ tutor, requests, openClass, isEdited }: Draft): string {
  return JSON.stringify([tutor, requests.toSorted(), openClass, isEdited]);
}

/** Keeps the open proposals, the reasons and the near misses in step with the pool. */
@Injectable()
export class Matcher implements OnModuleDestroy {
  private readonly shutdown = new AbortController();

  constructor(
    private readonly database: Database,
    private readonly pools: Pools,
    private readonly store: ProposalStore,
    private readonly requests: Requests,
    private readonly nearMisses: NearMissStore,
    private readonly approvals: Approvals,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  onModuleDestroy(): void {
    this.shutdown.abort(new RetryLater('The worker is stopping'));
  }

  /** The job's own transaction only reads. Each write commits separately, so no row is locked while the planner runs. */
  @OnEvents({ name: 'matching.run', queue: 'matching', events: TRIGGERS, coalesceMs: 400 })
  async run(): Promise<void> {
    await this.database.separately(() => this.tidy());
    const pool = await this.pools.load();
    const applicants = await this.pools.applicants();
    const last = await this.database.row<{ fingerprint: string | null }>(sql`select fingerprint from matching_runs`);
    if (digest([pool, applicants]) !== last?.fingerprint) {
      const plan = await planInWorker(problemAroundEdits(pool), { signal: this.shutdown.signal });
      await this.database.separately(() => this.adopt(plan, pool, applicants));
    }
    if ((await this.settings.read()).autoApprove) await this.approvals.approveAll(this.shutdown.signal);
  }

  /** Waits grow by the day without any event, and a run that was cut short gets another try. */
  @Sweep({ name: 'matching.refresh', queue: 'matching', everyMinutes: 60 })
  async refresh(): Promise<void> {
    await this.store.purgeSuperseded();
    await this.database.run(sql`update matching_runs set fingerprint = null where not is_optimal`);
    await this.outbox.enqueue('matching.run');
  }

  private async tidy(): Promise<void> {
    await this.store.lock();
    await this.requests.pauseUnanswered();
    await this.store.dismissCancelled();
    const dismissed = await this.store.where(sql`p.status = 'dismissed'`);
    if (dismissed.length === 0) return;
    const board = new Board(await this.pools.load(dismissed));
    const lapsed = dismissed.filter((proposal) => inputsOf(board, proposal) !== proposal.inputs);
    await this.store.close(
      lapsed.map(({ id }) => id),
      'superseded',
    );
  }

  /** The pool may have changed during the run. What still works is kept, and the change has earned another run. */
  private async adopt(plan: Plan, planned: Pool, applicants: MatchTutor[]): Promise<void> {
    await this.store.lock();
    const pool = await this.pools.load();
    const board = new Board(pool);
    const edited = salvage(board, editedIn(pool));
    const open = new Map(pool.proposals.map((proposal) => [proposal.id, proposal]));
    const canContinue = (id: string): boolean => open.has(id) && !edited.some((draft) => draft.id === id);
    const drafts = plan.classes.map((found): Draft => ({
      ...found,
      id: found.incumbent && canContinue(found.incumbent) ? found.incumbent : randomUUID(),
      totalSpots: null,
      isEdited: false,
    }));
    const kept = new Map([...edited, ...salvage(board, drafts)].map((draft) => [draft.id, draft]));

    await this.store.close(
      [...open.keys()].filter((id) => !kept.has(id)),
      'superseded',
    );
    await this.store.save(
      [...kept.values()].filter((draft) => {
        const before = open.get(draft.id);
        return !before || outlineOf(before) !== outlineOf(draft);
      }),
    );
    await this.requests.storeReasons(this.reasonsIn(pool, board));
    await this.nearMisses.replaceFrom(pool, board, applicants);

    const proposals = await this.store.where(sql`p.status = 'open'`);
    const fingerprint = digest(pool) === digest(planned) ? digest([{ ...pool, proposals }, applicants]) : null;
    await this.database.run(sql`
      insert into matching_runs (id, fingerprint, is_optimal, finished_at)
      values (1, ${fingerprint}, ${plan.optimal}, ${this.clock.now()})
      on conflict (id) do update
        set fingerprint = excluded.fingerprint, is_optimal = excluded.is_optimal, finished_at = excluded.finished_at`);
  }

  private reasonsIn(pool: Pool, board: Board): Map<string, WaitingReason> {
    const reasons = new Map<string, WaitingReason>(reasonsFor(board));
    for (const { id, course } of pool.requests) {
      if (reasons.has(id) && pool.archived.includes(course)) reasons.set(id, 'archived');
    }
    return reasons;
  }
}
