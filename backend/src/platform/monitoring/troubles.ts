import fs from 'node:fs/promises';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { Trouble } from '../../contract/health.ts';
import { Config } from '../config.ts';
import { Database } from '../database/database.ts';
import { HandlerRegistry } from '../events/handler-registry.ts';
import { Queues } from '../queues/queues.ts';
import { db } from '../tables.ts';
import { within } from '../within.ts';
import { Health } from './health.ts';

/** A job is tried again within seconds, so a passing fault is over by then. A sweep waits for its next turn. */
const ERRORS_OF_A_FAILING_JOB = 3;
const OVERDUE_SINCE = sql<Date>`now() - interval '15 minutes'`;
const LOW_DISK_BYTES = 500 * 2 ** 20;
/** Short, so that a silent Redis does not make a load balancer give up on an API that can take bookings. */
const QUEUE_PATIENCE_MS = 750;

/** What is wrong with the installation. Health, the metrics and the console all show this one account of it. */
@Injectable()
export class Troubles {
  constructor(
    private readonly database: Database,
    private readonly queues: Queues,
    private readonly handlers: HandlerRegistry,
    private readonly health: Health,
    private readonly config: Config,
  ) {}

  /** Of queues or kinds of job, and otherwise 1 or 0. */
  async counts(): Promise<Record<Trouble, number>> {
    const [isDiskFull, isDiskLow, paused, failing, overdue] = await Promise.all([
      this.health.isDiskFull(),
      this.isDiskLow(),
      this.pausedQueues(),
      this.failingJobs(),
      this.hasOverdueJobs(),
    ]);
    return {
      disk_full: Number(isDiskFull),
      disk_low: Number(isDiskLow && !isDiskFull),
      queues_down: Number(!paused),
      paused_queues: paused?.length ?? 0,
      failing_jobs: failing.length,
      overdue_jobs: Number(overdue),
    };
  }

  /** Undefined while the queues do not answer. */
  pausedQueues(): Promise<string[] | undefined> {
    const names = Promise.all(this.queues.all().map(async (queue) => ((await queue.isPaused()) ? [queue.name] : [])));
    return within(QUEUE_PATIENCE_MS, names).then(
      (paused) => paused.flat(),
      () => undefined,
    );
  }

  /** The names of jobs that keep throwing, and of sweeps whose last run threw. */
  async failingJobs(): Promise<string[]> {
    const sweeps = this.handlers.sweeps.map(({ name }) => name);
    const failing = await this.database.rows(
      db
        .selectFrom('outbox')
        .select('handler as name')
        .where('errors', '>=', ERRORS_OF_A_FAILING_JOB)
        .union(db.selectFrom('sweeps').select('name').where('errors', '>', 0).where('name', 'in', sweeps)),
    );
    return failing.map(({ name }) => name);
  }

  /** Work that was never tried to its end: no worker is running, or a job hangs, or they are far behind. */
  private async hasOverdueJobs(): Promise<boolean> {
    const untried = db.selectFrom('outbox').select('id').where('failures', '=', 0);
    return Boolean(await this.database.row(untried.where('createdAt', '<', OVERDUE_SINCE).limit(1)));
  }

  /** Only the private cluster's disk can be measured. */
  private async isDiskLow(): Promise<boolean> {
    if (this.config.databaseUrl) return false;
    const disk = await fs.statfs(this.config.dataDir).catch(() => undefined);
    return disk !== undefined && disk.bavail * disk.bsize < LOW_DISK_BYTES;
  }
}
