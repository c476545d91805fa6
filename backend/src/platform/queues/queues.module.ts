import { BullModule } from '@nestjs/bullmq';
import { Module, type DynamicModule } from '@nestjs/common';
import { createPostgresBackend, setDefaultBackendFactory, type ConnectionOptions, type JobsOptions } from 'bullmq';
import { QUEUES } from '../events/events.ts';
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

function connectionTo({ databaseUrl, redisUrl }: QueueServers): ConnectionOptions {
  if (redisUrl) {
    setDefaultBackendFactory();
    return { url: redisUrl, retryStrategy: (attempt) => Math.min(attempt * 100, 2000) };
  }
  setDefaultBackendFactory(createPostgresBackend);
  // Every Queue and Worker opens a pool of its own.
  return { connectionString: databaseUrl, max: 2 } as ConnectionOptions;
}

@Module({})
export class QueuesModule {
  static register(servers: QueueServers): DynamicModule {
    return {
      module: QueuesModule,
      global: true,
      imports: [
        BullModule.forRoot({ connection: connectionTo(servers), defaultJobOptions: JOB_OPTIONS }),
        BullModule.registerQueue(...QUEUES.map((name) => ({ name }))),
      ],
      providers: [Queues],
      exports: [Queues],
    };
  }
}
