import { OnWorkerEvent, Processor, WorkerHost } from '@nestjs/bullmq';
import type { Type } from '@nestjs/common';
import type { Job } from 'bullmq';
import { MINUTE } from '../clock.ts';
import { QUEUES, type QueueName } from '../events/events.ts';
import { log } from '../logger.ts';
import { JobRunner, type JobData } from './job-runner.ts';
import { Relay } from './relay.ts';

/** Each running job holds a database connection, so the sum stays under the smallest pool. */
const CONCURRENCY: Record<QueueName, number> = { matching: 1, email: 8, reminders: 1, housekeeping: 3 };

/** Doubles from one second to ten minutes, with jitter so that a recovered server is not rushed. */
function backoffStrategy(attemptsMade: number): number {
  return Math.round(Math.min(1000 * 2 ** (attemptsMade - 1), 10 * MINUTE) * (0.75 + Math.random() / 4));
}

function processorFor(queue: QueueName): Type<WorkerHost> {
  @Processor(queue, {
    concurrency: CONCURRENCY[queue],
    settings: { backoffStrategy },
    // Losing a lock is harmless, as the outbox row is locked too; so a dead worker's jobs can return quickly.
    lockDuration: 10_000,
    stalledInterval: 5000,
    maxStalledCount: 100,
  })
  class QueueProcessor extends WorkerHost {
    constructor(
      private readonly runner: JobRunner,
      private readonly relay: Relay,
    ) {
      super();
    }

    async process(job: Job<JobData>): Promise<void> {
      await this.runner.run(job.name, job.data);
      if (queue !== 'email') this.relay.wake();
    }

    @OnWorkerEvent('error')
    onError(error: Error): void {
      log.debug({ err: error, queue }, 'worker connection failed');
    }
  }
  return QueueProcessor;
}

export const PROCESSORS: Type<WorkerHost>[] = QUEUES.map(processorFor);
