import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { sql } from 'kysely';
import { MINUTE } from '../clock.ts';
import { Database } from '../database/database.ts';
import { QUEUES, type QueueName } from '../events/events.ts';
import { HandlerRegistry } from '../events/handler-registry.ts';
import { log } from '../logger.ts';
import { db } from '../tables.ts';
import { within } from '../within.ts';
import { ANSWER_TIMEOUT_MS, Queues } from './queues.ts';

/** Polling, because NOTIFY would make every booking's commit wait for the one before. */
const POLL_MS = 100;
const PAUSE_AFTER_FAILURE_MS = 1000;
const RECHECK_SECONDS = 15;
const BATCH_SIZE = 500;
const NOW = sql<Date>`now()`;

interface DueRow {
  id: string;
  handler: string;
  requestId: string | null;
  relays: number;
}

/** Keeps a job on the queues for every outbox row, and a scheduler for every sweep. */
@Injectable()
export class Relay implements OnApplicationBootstrap, OnModuleDestroy {
  private running: Promise<void> | undefined;
  private isStopping = false;
  private pause = new AbortController();
  private schedulersCheckedAt = 0;

  constructor(
    private readonly database: Database,
    private readonly queues: Queues,
    private readonly handlers: HandlerRegistry,
  ) {}

  onApplicationBootstrap(): void {
    this.running = this.loop();
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    this.wake();
    await this.running;
  }

  wake(): void {
    this.pause.abort();
  }

  private async loop(): Promise<void> {
    while (!this.isStopping) {
      this.pause = new AbortController();
      let pauseMs: number;
      try {
        await within(ANSWER_TIMEOUT_MS, this.keepSchedulers());
        pauseMs = (await this.relayDueRows()) === BATCH_SIZE ? 0 : POLL_MS;
      } catch (error) {
        log.warn({ err: error }, 'relay will try again');
        pauseMs = PAUSE_AFTER_FAILURE_MS;
        // No more rows are taken until that check passes, and a queue that comes back empty gets its sweeps at once.
        this.schedulersCheckedAt = 0;
      }
      await sleep(pauseMs, undefined, { signal: this.pause.signal }).catch(() => {});
    }
  }

  private async relayDueRows(): Promise<number> {
    const due = db.selectFrom('outbox').select('id').where('relayAt', '<=', NOW).orderBy('relayAt').limit(BATCH_SIZE);
    const rows = await this.database.rows(
      db
        .updateTable('outbox')
        .set((eb) => ({
          // After 15 seconds and then ever less often, so that a backlog does not slow its own draining.
          relayAt: sql`now() + ${RECHECK_SECONDS} * power(4, least(${eb.ref('relays')}, 2)) * interval '1 second'`,
          relays: eb('relays', '+', 1),
        }))
        .where('id', '=', sql<string>`any(array${due.forUpdate().skipLocked()})`)
        .returning(['id', 'handler', 'queue', 'requestId', 'relays']),
    );
    const added = QUEUES.map((name) =>
      this.addJobs(
        name,
        rows.filter(({ queue }) => queue === name),
      ),
    );
    await within(ANSWER_TIMEOUT_MS, Promise.all(added));
    return rows.length;
  }

  private async addJobs(name: QueueName, rows: DueRow[]): Promise<void> {
    if (rows.length === 0) return;
    const queue = this.queues.get(name);
    // Adding is ignored while a job has the row's id: right for a live job, but a finished one must make way.
    const relayedBefore = rows.filter(({ relays }) => relays > 1);
    await Promise.all(
      relayedBefore.map(async ({ id }) => {
        if (['completed', 'failed'].includes(await queue.getJobState(id))) await queue.remove(id);
      }),
    );
    await queue.addBulk(
      rows.map(({ id, handler, requestId }) => ({
        name: handler,
        data: { outboxId: id, requestId: requestId ?? undefined },
        opts: { jobId: id },
      })),
    );
  }

  /** Schedulers live in the queues, so a missing one tells of a wipe. After one, or an outage, every row is checked. */
  private async keepSchedulers(): Promise<void> {
    if (Math.abs(Date.now() - this.schedulersCheckedAt) < RECHECK_SECONDS * 1000) return;
    if (await this.hasClockGoneBack()) await this.forgetTimes();
    await this.queues.forgetFutureLocks();
    await this.unscheduleRetiredSweeps();
    let mayHaveLostJobs = this.schedulersCheckedAt === 0;
    for (const { name, queue: queueName, everyMinutes } of this.handlers.sweeps) {
      const queue = this.queues.get(queueName);
      const every = everyMinutes * MINUTE;
      if (Number((await queue.getJobScheduler(name))?.every) === every) continue;
      await queue.upsertJobScheduler(name, { every }, { name, opts: { attempts: 1 } });
      mayHaveLostJobs = true;
    }
    if (mayHaveLostJobs) {
      // A row that was never relayed has no job to lose, and may be held back on purpose.
      const unlocked = db
        .selectFrom('outbox')
        .select('id')
        .where((eb) => eb('relays', '>', 0).or('createdAt', '>', NOW))
        .forUpdate()
        .skipLocked();
      await this.database.run(db.updateTable('outbox').set({ relayAt: NOW }).where('id', 'in', unlocked));
    }
    this.schedulersCheckedAt = Date.now();
  }

  /** A sweep of an earlier release would otherwise fail at each of its turns. */
  private async unscheduleRetiredSweeps(): Promise<void> {
    for (const queue of this.queues.all()) {
      const present = this.handlers.sweeps.filter((sweep) => sweep.queue === queue.name).map(({ name }) => name);
      for (const { key } of await queue.getJobSchedulers()) {
        if (!present.includes(key)) await queue.removeJobScheduler(key);
      }
    }
  }

  private async hasClockGoneBack(): Promise<boolean> {
    const schedulers = await Promise.all(this.queues.all().map((queue) => queue.getJobSchedulers()));
    // A sweep that was run early from the dashboard has its next turn up to two periods away.
    return schedulers.flat().some(({ next = 0, every = 0 }) => next > Date.now() + 2 * Number(every) + MINUTE);
  }

  /** Sweeps and retries would otherwise wait for the times that the wrong clock gave them. */
  private async forgetTimes(): Promise<void> {
    log.warn('the clock has gone back, so sweeps and retries start afresh');
    for (const queue of this.queues.all()) {
      for (const { key } of await queue.getJobSchedulers()) await queue.removeJobScheduler(key);
      await queue.promoteJobs();
    }
  }
}
