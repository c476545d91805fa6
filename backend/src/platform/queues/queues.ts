import { getQueueToken } from '@nestjs/bullmq';
import { Injectable, type BeforeApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import type { Queue, QueueBase } from 'bullmq';
import { Pool } from 'pg';
import { Config } from '../config.ts';
import { QUEUES, type QueueName } from '../events/events.ts';
import { log } from '../logger.ts';
import { within } from '../within.ts';
import type { JobData } from './job-runner.ts';

/** A call to a queue hangs for as long as Redis is down. */
export const ANSWER_TIMEOUT_MS = 3000;

/** The health check tells of an outage. Only the log can tell of a refusal, such as that of a wrong password. */
function logFailure(error: Error): void {
  log[error.name === 'ReplyError' ? 'warn' : 'debug']({ err: error }, 'queue connection failed');
}

@Injectable()
export class Queues implements OnModuleInit, BeforeApplicationShutdown {
  constructor(
    private readonly modules: ModuleRef,
    private readonly config: Config,
    private readonly pool: Pool,
  ) {}

  async onModuleInit(): Promise<void> {
    for (const queue of this.all()) queue.on('error', logFailure);
    await Promise.all(this.all().map((queue) => this.makeFirstContact(queue)));
  }

  /**
   * BullMQ never gets over a failed first contact: a queue stays broken, and a worker spins, deaf even to signals. So on
   * PostgreSQL that failure must fail the start-up. Redis may come later, and is not waited for.
   */
  async makeFirstContact(client: Pick<QueueBase, 'waitUntilReady'>): Promise<void> {
    if (!this.config.redisUrl) await client.waitUntilReady();
  }

  /**
   * On PostgreSQL, BullMQ dates its locks, and its last look for a dead worker's jobs, by the workers' clocks. One that
   * ran fast would keep those jobs away until its time came round. Redis lets both expire by its own clock.
   */
  async forgetFutureLocks(): Promise<void> {
    if (this.config.redisUrl) return;
    const soon = "extract(epoch from now() + interval '1 minute') * 1000";
    await this.pool.query(`
      delete from bullmq.meta where case field when 'stalled-check' then value::bigint > ${soon} end;
      update bullmq.job set locked_until_ms = 0 where state = 'active' and locked_until_ms > ${soon}`);
  }

  /** By force, since a polite close would wait for a Redis that is down. The relay has stopped by now. */
  async beforeApplicationShutdown(): Promise<void> {
    await Promise.all(this.all().map((queue) => queue.getBackend().close(true)));
    await this.pool.end();
  }

  get(name: QueueName): Queue<JobData> {
    return this.modules.get(getQueueToken(name), { strict: false });
  }

  all(): Queue<JobData>[] {
    return QUEUES.map((name) => this.get(name));
  }

  areReachable(): Promise<boolean> {
    return within(ANSWER_TIMEOUT_MS, this.get('email').isPaused()).then(
      () => true,
      () => false,
    );
  }
}
