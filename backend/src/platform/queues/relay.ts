import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { MINUTE } from '../clock.ts';
import { Database } from '../database/database.ts';
import { sql } from '../database/sql.ts';
import type { QueueName } from '../events/events.ts';
import { HandlerRegistry } from '../events/handler-registry.ts';
import { log } from '../logger.ts';
import { within } from '../within.ts';
import { ANSWER_TIMEOUT_MS, Queues } from './queues.ts';

/** Polling, because NOTIFY would make every booking's commit wait for the one before. */
const POLL_MS = 100;
const PAUSE_AFTER_FAILURE_MS = 1000;
const RECHECK_SECONDS = 15;
/** A row is checked after 15 seconds and then ever less often, so that a backlog does not slow its own draining. */
const UNTIL_NEXT_CHECK = sql`${RECHECK_SECONDS} * power(4, least(relays, 2)) * interval '1 second'`;
const BATCH_SIZE = 500;

interface DueRow {
  id: string;
  handler: string;
  queue: QueueName;
  subjectId: string | null;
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
    const rows = await this.database.rows<DueRow>(sql`
      update outbox set relay_at = now() + ${UNTIL_NEXT_CHECK}, relays = relays + 1
      where id = any(array(
        select id from outbox where relay_at <= now() order by relay_at limit ${BATCH_SIZE} for update skip locked
      ))
      returning id, handler, queue, subject_id as "subjectId", request_id as "requestId", relays`);
    const byQueue = Map.groupBy(rows, (row) => row.queue);
    await within(ANSWER_TIMEOUT_MS, Promise.all([...byQueue].map(([queue, due]) => this.addJobs(queue, due))));
    return rows.length;
  }

  private async addJobs(name: QueueName, rows: DueRow[]): Promise<void> {
    const queue = this.queues.get(name);
    // Adding is ignored while a job has the row's id: right for a live job, but a finished one must make way.
    const relayedBefore = rows.filter(({ relays }) => relays > 1);
    await Promise.all(
      relayedBefore.map(async ({ id }) => {
        if (['completed', 'failed'].includes(await queue.getJobState(id))) await queue.remove(id);
      }),
    );
    await queue.addBulk(
      rows.map(({ id, handler, subjectId, requestId }) => ({
        name: handler,
        data: { outboxId: id, subjectId: subjectId ?? undefined, requestId: requestId ?? undefined },
        opts: { jobId: id },
      })),
    );
  }

  /** Schedulers live in the queues, so a missing one tells of a wipe. After one, or an outage, every row is checked. */
  private async keepSchedulers(): Promise<void> {
    if (Date.now() - this.schedulersCheckedAt < RECHECK_SECONDS * 1000) return;
    let mayHaveLostJobs = this.schedulersCheckedAt === 0;
    for (const { name, queue: queueName, everyMinutes } of this.handlers.sweeps) {
      const queue = this.queues.get(queueName);
      const every = everyMinutes * MINUTE;
      if (Number((await queue.getJobScheduler(name))?.every) === every) continue;
      await queue.upsertJobScheduler(name, { every }, { name, opts: { attempts: 1 } });
      mayHaveLostJobs = true;
    }
    if (mayHaveLostJobs) {
      await this.database.run(sql`
        update outbox set relay_at = now() where id in (select id from outbox where relays > 0 for update skip locked)`);
    }
    this.schedulersCheckedAt = Date.now();
  }
}
