import { Injectable, type OnModuleInit } from '@nestjs/common';
import { sql } from 'kysely';
import { Database } from '../database/database.ts';
import { QUEUES } from '../events/events.ts';
import { Queues } from '../queues/queues.ts';
import { db } from '../tables.ts';
import { Health } from './health.ts';
import { Metrics, type Sample } from './metrics.ts';
import { Troubles } from './troubles.ts';

@Injectable()
export class PlatformGauges implements OnModuleInit {
  constructor(
    private readonly metrics: Metrics,
    private readonly database: Database,
    private readonly queues: Queues,
    private readonly health: Health,
    private readonly troubles: Troubles,
  ) {}

  onModuleInit(): void {
    // First, so that it does not count the scrape's own queries.
    this.metrics.gauge({
      name: 'database_connections',
      help: "This process's pool. Waiting counts the callers that have no connection yet",
      labels: ['state'],
      read: async () => {
        const { totalCount, idleCount, waitingCount } = this.database.pool;
        const counts = { busy: totalCount - idleCount, idle: idleCount, waiting: waitingCount };
        return Object.entries(counts).map(([state, value]) => ({ state, value }));
      },
    });
    this.metrics.gauge({
      name: 'database_up',
      help: 'Whether this process can write to PostgreSQL',
      read: async () => [{ value: Number(await this.health.canTakeBookings()) }],
    });
    this.metrics.gauge({
      name: 'queues_up',
      help: 'Whether this process can reach the queues',
      read: async () => [{ value: Number(await this.queues.areReachable()) }],
    });
    this.metrics.gauge({
      name: 'queue_jobs',
      help: 'Jobs on each queue. Delayed ones are retries and the next run of each sweep',
      labels: ['queue', 'state'],
      read: () => this.jobCounts(),
    });
    this.metrics.gauge({
      name: 'outbox_entries',
      help: 'Work that is owed, whether or not it has reached its queue',
      labels: ['queue'],
      read: () => this.outboxByQueue('entries'),
    });
    this.metrics.gauge({
      name: 'outbox_oldest_age_seconds',
      help: 'How long the oldest owed work has waited, or 0',
      labels: ['queue'],
      read: () => this.outboxByQueue('oldestAge'),
    });
    this.metrics.gauge({
      name: 'sweep_last_finished_timestamp_seconds',
      help: 'When each periodic sweep last ran to its end, on any worker',
      labels: ['sweep'],
      read: async () =>
        (await this.database.rows(db.selectFrom('sweeps').selectAll())).flatMap(({ name, finishedAt }) =>
          finishedAt ? [{ sweep: name, value: finishedAt.getTime() / 1000 }] : [],
        ),
    });
    this.metrics.gauge({
      name: 'troubles',
      help: 'What the console shows under Needs attention about the installation itself. All is well at 0',
      labels: ['kind'],
      read: async () => Object.entries(await this.troubles.counts()).map(([kind, value]) => ({ kind, value })),
    });
    this.metrics.gauge({
      name: 'job_failing',
      help: 'Present for each job that keeps throwing, and each sweep whose last run threw',
      labels: ['name'],
      read: async () => (await this.troubles.failingJobs()).map((name) => ({ name, value: 1 })),
    });
    this.metrics.gauge({
      name: 'queue_paused',
      help: 'Whether someone has paused each queue',
      labels: ['queue'],
      read: async () => {
        const paused = await this.troubles.pausedQueues();
        return paused ? QUEUES.map((queue) => ({ queue, value: Number(paused.includes(queue)) })) : [];
      },
    });
  }

  private async jobCounts(): Promise<Sample[]> {
    if (!(await this.queues.areReachable())) return [];
    const samples = this.queues.all().map(async (queue) => {
      const counts = await queue.getJobCounts('waiting', 'active', 'delayed', 'failed');
      return Object.entries(counts).map(([state, value]) => ({ queue: queue.name, state, value }));
    });
    return (await Promise.all(samples)).flat();
  }

  private async outboxByQueue(measure: 'entries' | 'oldestAge'): Promise<Sample[]> {
    const rows = await this.database.rows(
      db
        .selectFrom('outbox')
        .select(({ fn }) => [
          'queue',
          fn.countAll<number>().as('entries'),
          sql<number>`date_part('epoch', now() - ${fn.min('createdAt')})`.as('oldestAge'),
        ])
        .groupBy('queue'),
    );
    return QUEUES.map((queue) => ({ queue, value: rows.find((row) => row.queue === queue)?.[measure] ?? 0 }));
  }
}
