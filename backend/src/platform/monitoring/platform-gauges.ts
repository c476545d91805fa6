import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database } from '../database/database.ts';
import { sql, type Sql } from '../database/sql.ts';
import { QUEUES } from '../events/events.ts';
import { Queues } from '../queues/queues.ts';
import { Health } from './health.ts';
import { Metrics, type Sample } from './metrics.ts';

@Injectable()
export class PlatformGauges implements OnModuleInit {
  constructor(
    private readonly metrics: Metrics,
    private readonly database: Database,
    private readonly queues: Queues,
    private readonly health: Health,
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
      read: () => this.outboxByQueue(sql`count(id)`),
    });
    this.metrics.gauge({
      name: 'outbox_oldest_age_seconds',
      help: 'How long the oldest owed work has waited, or 0',
      labels: ['queue'],
      read: () => this.outboxByQueue(sql`coalesce(date_part('epoch', now() - min(created_at)), 0)`),
    });
    this.metrics.gauge({
      name: 'sweep_last_finished_timestamp_seconds',
      help: 'When each periodic sweep last ran to its end, on any worker',
      labels: ['sweep'],
      read: () => this.database.rows(sql`select name as sweep, date_part('epoch', finished_at) as value from sweeps`),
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

  private outboxByQueue(measure: Sql): Promise<Sample[]> {
    return this.database.rows(sql`
      select queue, ${measure} as value from unnest(${QUEUES}::text[]) as queue left join outbox using (queue)
      group by queue`);
  }
}
