import { OnWorkerEvent, Processor, WorkerHost } from '@nestjs/bullmq';
import type { OnApplicationBootstrap, OnModuleDestroy, Type } from '@nestjs/common';
import type { Job, Worker } from 'bullmq';
import { MINUTE } from '../clock.ts';
import { Config, ConfigError } from '../config.ts';
import { QUEUES, type QueueName } from '../events/events.ts';
import { log } from '../logger.ts';
import { JobRunner, type JobData } from './job-runner.ts';
import { Queues } from './queues.ts';
import { Relay } from './relay.ts';

/** A job holds a database connection, and one that sends may wait for a second. So senders must not fill the smallest pool. */
const CONCURRENCY: Record<QueueName, number> = { matching: 1, email: 8, whatsapp: 4, reminders: 1, housekeeping: 3 };

/** Doubles from one second to ten minutes, with jitter so that a recovered server is not rushed. */
function backoffStrategy(attemptsMade: number): number {
  return Math.round(Math.min(1000 * 2 ** (attemptsMade - 1), 10 * MINUTE) * (0.75 + Math.random() / 4));
}

/** The rate is kept as a gap between mails, since a provider may count over any sixty seconds. */
function keepToMailLimits(worker: Worker, { smtp }: Config): void {
  worker.concurrency = smtp.connections;
  if (smtp.mailsPerMinute) worker.opts.limiter = { max: 1, duration: Math.ceil(MINUTE / smtp.mailsPerMinute) };
}

function processorFor(queue: QueueName): Type<WorkerHost> {
  @Processor(queue, {
    autorun: false,
    concurrency: CONCURRENCY[queue],
    settings: { backoffStrategy },
    // Losing a lock is harmless, as the database holds one too; so a dead worker's jobs can return quickly.
    lockDuration: 10_000,
    stalledInterval: 5000,
    maxStalledCount: 100,
    // How soon a worker tries a lost connection again.
    runRetryDelay: 1000,
  })
  class QueueProcessor extends WorkerHost implements OnApplicationBootstrap, OnModuleDestroy {
    private readonly inHand = new Set<Promise<void>>();

    constructor(
      private readonly runner: JobRunner,
      private readonly relay: Relay,
      private readonly queues: Queues,
      private readonly config: Config,
    ) {
      super();
    }

    async onApplicationBootstrap(): Promise<void> {
      if (queue === 'email') keepToMailLimits(this.worker, this.config);
      await this.queues.makeFirstContact(this.worker);
      void this.workOnceConnected();
    }

    /** Throws, and so ends the process, if Redis turns down the first contact. */
    private async workOnceConnected(): Promise<void> {
      await this.worker.waitUntilReady().catch((error: Error) => {
        if (!this.worker.closing) throw new ConfigError(`REDIS_URL: Redis refused the queues (${error.message})`);
      });
      await this.worker.run().catch((error: unknown) => log.error({ err: error, queue }, 'worker stopped'));
    }

    async process(job: Job<JobData>): Promise<void> {
      const running = this.runner.run(job.name, job.data);
      this.inHand.add(running);
      await running.finally(() => this.inHand.delete(running));
      if (queue !== 'email') this.relay.wake();
    }

    /** The first step of a shutdown, so that jobs finish while all that they use is still open. */
    async onModuleDestroy(): Promise<void> {
      // BullMQ would wait for ever to report to a queue that is down. The outbox has the outcome anyway.
      const force = !(await this.queues.areReachable());
      await this.worker.close(force);
      await Promise.allSettled(this.inHand);
    }

    @OnWorkerEvent('error')
    onError(error: Error): void {
      log.debug({ err: error, queue }, 'worker connection failed');
    }
  }
  return QueueProcessor;
}

export const PROCESSORS: Type<WorkerHost>[] = QUEUES.map(processorFor);
