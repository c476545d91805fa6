import { getQueueToken } from '@nestjs/bullmq';
import { Injectable, type BeforeApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import type { Queue } from 'bullmq';
import { QUEUES, type QueueName } from '../events/events.ts';
import { log } from '../logger.ts';
import { within } from '../within.ts';
import type { JobData } from './job-runner.ts';

/** A call to a queue hangs for as long as Redis is down. */
export const ANSWER_TIMEOUT_MS = 3000;

@Injectable()
export class Queues implements OnModuleInit, BeforeApplicationShutdown {
  constructor(private readonly modules: ModuleRef) {}

  onModuleInit(): void {
    for (const queue of this.all()) queue.on('error', (error) => log.debug({ err: error }, 'queue connection failed'));
  }

  /** By force, since a polite close would wait for a Redis that is down. The relay has stopped by now. */
  async beforeApplicationShutdown(): Promise<void> {
    await Promise.all(this.all().map((queue) => queue.getBackend().close(true)));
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
