import { BullModule } from '@nestjs/bullmq';
import { Module, type DynamicModule } from '@nestjs/common';
import { createPostgresBackend, setDefaultBackendFactory, type ConnectionOptions, type JobsOptions } from 'bullmq';
import { Pool } from 'pg';
import { QUEUES } from '../events/events.ts';
import { queuePool } from './queue-pool.ts';
import { Queues } from './queues.ts';

const DAY_SECONDS = 24 * 60 * 60;

/** With the workers' backoff, these attempts span more than a day. The relay starts over after the last. */
const JOB_OPTIONS: JobsOptions = {
  attempts: 300,
  backoff: { type: 'custom' },
  stackTraceLimit: 1,
  removeOnComplete: { age: DAY_SECONDS, count: 500 },
  removeOnFail: { age: 7 * DAY_SECONDS, count: 5000 },
};

export interface QueueServers {
  databaseUrl: string;
  redisUrl: string | undefined;
}

function connectionTo(redisUrl: string): ConnectionOptions {
  return { url: redisUrl, retryStrategy: (attempt) => Math.min(attempt * 100, 2000) };
}

@Module({})
export class QueuesModule {
  static register({ databaseUrl, redisUrl }: QueueServers): DynamicModule {
    setDefaultBackendFactory(redisUrl ? undefined : createPostgresBackend);
    // It opens no connection until one is asked for.
    const pool = queuePool(databaseUrl);
    const connection = redisUrl ? connectionTo(redisUrl) : (pool as unknown as ConnectionOptions);
    return {
      module: QueuesModule,
      global: true,
      imports: [
        BullModule.forRoot({ connection, defaultJobOptions: JOB_OPTIONS }),
        BullModule.registerQueue(...QUEUES.map((name) => ({ name }))),
      ],
      providers: [Queues, { provide: Pool, useValue: pool }],
      exports: [Queues],
    };
  }
}
