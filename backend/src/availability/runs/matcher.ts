import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import type { EventName } from '../../platform/events/events.ts';
import { OnEvents, RetryLater, Sweep } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { Board, planInWorker, reasonsFor, type MatchTutor, type Plan } from '../matching/index.ts';
import { NearMissStore } from '../near-misses/near-miss-store.ts';
import { digest, groundsOf } from '../pool/dismissals.ts';
import { editedIn, problemAroundEdits, salvage, type Pool, type ProposedClass } from '../pool/pool.ts';
import { Pools } from '../pool/pools.ts';
import { readProposals } from '../pool/stored-proposals.ts';
import { ProposalStore } from '../proposals/proposal-store.ts';
import { RequestStates } from '../requests/request-states.ts';
import { db } from '../tables.ts';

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
  'enrollment.dates_changed',
  'lessons.changed',
  'room.changed',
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
  'tutor.merged',
  'application.submitted',
  'application.status_changed',
  'account.invited',
  'learner.removed',
  'settings.changed',
];

function outlineOf({ tutor, room, requests, openClass, isEdited }: ProposedClass): string {
  return JSON.stringify([tutor, room ?? null, requests.toSorted(), openClass, isEdited]);
}

/** Keeps the open proposals, the reasons and the near misses in step with the pool. */
@Injectable()
export class Matcher implements OnModuleDestroy {
  private readonly shutdown = new AbortController();

  constructor(
    private readonly database: Database,
    private readonly pools: Pools,
    private readonly store: ProposalStore,
    private readonly states: RequestStates,
    private readonly nearMisses: NearMissStore,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  onModuleDestroy(): void {
    this.shutdown.abort(new RetryLater('The worker is stopping'));
  }

  /**
   * One transaction on one connection, which writes only after the planner has finished. It plans for the pool as
   * tidying will leave it, and takes that rehearsal's locks back, so that nobody waits while the planner runs.
   */
  @OnEvents({ name: 'matching.run', queue: 'matching', events: TRIGGERS, coalesceMs: 400 })
  async run(): Promise<void> {
    const planned = await this.database.rehearse(() => this.tidy().then(() => this.pools.load()));
    const applicants = await this.pools.applicants();
    const last = await this.database.row(db.selectFrom('matching_runs').select('fingerprint'));
    const hasChanged = digest([planned, applicants]) !== last?.fingerprint;
    const plan = hasChanged && (await planInWorker(problemAroundEdits(planned), { signal: this.shutdown.signal }));
    await this.tidy();
    if (plan) await this.adopt(plan, planned, applicants);
    if (!(await this.settings.read()).autoApprove) return;

    const uninvited = new Set(planned.requests.filter(({ isInvited }) => !isInvited).map(({ id }) => id));
    const open = await readProposals(this.database, { status: 'open' });
    const ready = open.filter(({ requests }) => !requests.some((id) => uninvited.has(id)));
    await this.outbox.enqueue(
      'matching.approve',
      ready.map(({ id }) => id),
    );
  }

  /** Waits grow by the day without any event, and a run that was cut short gets another try. */
  @Sweep({ name: 'matching.refresh', queue: 'matching', everyMinutes: 60 })
  async refresh(): Promise<void> {
    await this.store.purgeSuperseded();
    await this.database.run(db.updateTable('matching_runs').set({ fingerprint: null }).where('isOptimal', '=', false));
    await this.outbox.enqueue('matching.run');
  }

  private async tidy(): Promise<void> {
    await this.store.lock();
    await this.states.pauseUnanswered();
    await this.store.dismissCancelled();
    const dismissed = await readProposals(this.database, { status: 'dismissed' });
    if (dismissed.length === 0) return;
    const board = new Board(await this.pools.load(dismissed));
    const lapsed = dismissed.filter((proposal) => groundsOf(board, proposal).inputs !== proposal.inputs);
    await this.store.close(lapsed, 'superseded');
  }

  /** The pool may have changed during the run. What still works is kept, and the change has earned another run. */
  private async adopt(plan: Plan, planned: Pool, applicants: MatchTutor[]): Promise<void> {
    const pool = await this.pools.load();
    const board = new Board(pool);
    const edited = salvage(board, editedIn(pool));
    const open = new Map(pool.proposals.map((proposal) => [proposal.id, proposal]));
    const canContinue = (id: string): boolean => open.has(id) && !edited.some((proposal) => proposal.id === id);
    const found = plan.classes.map((one): ProposedClass => ({
      ...one,
      id: one.incumbent && canContinue(one.incumbent) ? one.incumbent : randomUUID(),
      totalSpots: null,
      isEdited: false,
    }));
    const kept = new Map([...edited, ...salvage(board, found)].map((proposal) => [proposal.id, proposal]));

    await this.store.close(
      pool.proposals.filter(({ id }) => !kept.has(id)),
      'superseded',
    );
    await this.store.save(
      [...kept.values()].filter((proposal) => {
        const before = open.get(proposal.id);
        return !before || outlineOf(before) !== outlineOf(proposal);
      }),
    );
    await this.storeReasons(pool, board);
    await this.nearMisses.replaceFrom(pool, board, applicants);

    const proposals = await readProposals(this.database, { status: 'open' });
    const fingerprint = digest(pool) === digest(planned) ? digest([{ ...pool, proposals }, applicants]) : null;
    const run = { fingerprint, isOptimal: plan.optimal, finishedAt: this.clock.now() };
    await this.database.run(
      db
        .insertInto('matching_runs')
        .values({ id: 1, ...run })
        .onConflict((last) => last.column('id').doUpdateSet(run)),
    );
  }

  /** Every request that has none loses the one it had. */
  private async storeReasons(pool: Pool, board: Board): Promise<void> {
    const reasons = reasonsFor(board);
    const unplaced = pool.requests.filter(({ id }) => reasons.has(id));
    const update = db.updateTable('availability_requests').where('state', '=', 'open');
    const idsOf = (requests: Pool['requests']): ReturnType<typeof anyOf<string>> => anyOf(requests.map(({ id }) => id));
    await this.database.run(
      update
        .set({ reason: null })
        .where('reason', 'is not', null)
        .where((eb) => eb.not(eb('id', '=', idsOf(unplaced)))),
    );
    const byReason = Map.groupBy(unplaced, ({ id, course }) =>
      pool.archived.includes(course) ? 'archived' : reasons.get(id),
    );
    for (const [reason = null, requests] of byReason) {
      await this.database.run(
        update.set({ reason }).where('reason', 'is distinct from', reason).where('id', '=', idsOf(requests)),
      );
    }
  }
}
