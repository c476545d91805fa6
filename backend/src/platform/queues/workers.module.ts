import { Module } from '@nestjs/common';
import { JobRunner } from './job-runner.ts';
import { PROCESSORS } from './processors.ts';
import { Relay } from './relay.ts';

/** What makes a process a worker. */
@Module({ providers: [JobRunner, Relay, ...PROCESSORS] })
export class WorkersModule {}
