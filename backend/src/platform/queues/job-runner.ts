import { Injectable } from '@nestjs/common';
import { Clock } from '../clock.ts';
import { Database } from '../database/database.ts';
import { anyOf } from '../database/queries.ts';
import { HandlerRegistry, type OutboxHandler } from '../events/handler-registry.ts';
import { RetryLater } from '../events/handlers.ts';
import { log } from '../logger.ts';
import { inScope } from '../scope.ts';
import { db } from '../tables.ts';

/** All that a job carries. A sweep's is empty. */
export interface JobData {
  outboxId?: string;
  requestId?: string;
}

/** Runs a handler in the transaction that clears its outbox row, so that a repeated job does nothing. */
@Injectable()
export class JobRunner {
  constructor(
    private readonly database: Database,
    private readonly handlers: HandlerRegistry,
    private readonly clock: Clock,
  ) {}

  run(name: string, { outboxId, requestId = crypto.randomUUID() }: JobData): Promise<void> {
    return inScope({ requestId }, async () => {
      try {
        const handler = this.handlers.get(name);
        if (handler.kind === 'sweep') await this.sweep(name, handler.run);
        else if (outboxId) await this.settle(handler, outboxId);
        log.debug({ job: name, outboxId }, 'job done');
      } catch (error) {
        await this.countFailure(name, outboxId, error);
        if (error instanceof RetryLater) {
          log.warn({ job: name, outboxId, reason: error.message }, 'job will be tried again');
          throw error;
        }
        log.error({ job: name, outboxId, err: error }, 'job failed');
        // The dashboard shows this to ops, who may see no one's records, and database errors quote values.
        throw new Error(`Failed. The log has the cause under request id ${requestId}.`);
      }
    });
  }

  private async sweep(name: string, run: () => Promise<void>): Promise<void> {
    await run();
    const outcome = { finishedAt: this.clock.now(), errors: 0 };
    await this.database.run(
      db
        .insertInto('sweeps')
        .values({ name, ...outcome })
        .onConflict((row) => row.column('name').doUpdateSet(outcome)),
    );
  }

  private async settle(handler: OutboxHandler, outboxId: string): Promise<void> {
    const postponed = await this.database.transaction(async () => {
      try {
        await (handler.coalesceMs === undefined
          ? this.runOne(handler, outboxId)
          : this.runCoalesced(handler, outboxId));
        return undefined;
      } catch (error) {
        if (error instanceof RetryLater) return error;
        throw error;
      }
    });
    if (postponed) throw postponed;
  }

  private async runOne(handler: OutboxHandler, outboxId: string): Promise<void> {
    const owed = await this.database.row(
      db
        .selectFrom('outbox')
        .leftJoin('events', 'events.id', 'outbox.eventId')
        .select(['outbox.subjectId', 'events.id', 'name', 'payload', 'actorId', 'changeId', 'occurredAt'])
        .where('outbox.id', '=', outboxId)
        .forUpdate('outbox'),
    );
    if (!owed) return;
    await handler.run(handler.kind === 'event' ? owed : owed.subjectId);
    await this.database.run(db.deleteFrom('outbox').where('id', '=', outboxId));
  }

  private async runCoalesced(handler: OutboxHandler, outboxId: string): Promise<void> {
    await this.database.lock(handler.name);
    const waiting = await this.database.rows(db.selectFrom('outbox').select('id').where('handler', '=', handler.name));
    const ids = waiting.map(({ id }) => id);
    if (!ids.includes(outboxId)) return;
    await handler.run();
    await this.database.run(db.deleteFrom('outbox').where('id', '=', anyOf(ids)));
  }

  /** In PostgreSQL, where every process can see which jobs keep failing. */
  private async countFailure(name: string, outboxId: string | undefined, error: unknown): Promise<void> {
    const errors = error instanceof RetryLater ? 0 : 1;
    const count = outboxId
      ? db
          .updateTable('outbox')
          .set((eb) => ({ failures: eb('failures', '+', 1), errors: eb('errors', '+', errors) }))
          .where('id', '=', outboxId)
      : db
          .insertInto('sweeps')
          .values({ name, errors })
          .onConflict((row) => row.column('name').doUpdateSet((eb) => ({ errors: eb('sweeps.errors', '+', errors) })));
    await this.database.run(count).catch((failure: unknown) => log.debug({ err: failure }, 'failure not counted'));
  }
}
