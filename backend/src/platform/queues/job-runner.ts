import { Injectable } from '@nestjs/common';
import { Clock } from '../clock.ts';
import { Database } from '../database/database.ts';
import { sql } from '../database/sql.ts';
import type { RecordedEvent } from '../events/events.ts';
import { HandlerRegistry, type OutboxHandler } from '../events/handler-registry.ts';
import { RetryLater } from '../events/handlers.ts';
import { log } from '../logger.ts';
import { inScope } from '../scope.ts';

/** All that a job carries. A sweep's is empty. */
export interface JobData {
  outboxId?: string;
  /** Of a task. */
  subjectId?: string;
  requestId?: string;
}

type OwedRow = RecordedEvent & { subjectId: string | null };

/** Runs a handler in the transaction that clears its outbox row, so that a repeated job does nothing. */
@Injectable()
export class JobRunner {
  constructor(
    private readonly database: Database,
    private readonly handlers: HandlerRegistry,
    private readonly clock: Clock,
  ) {}

  run(name: string, { outboxId, subjectId, requestId = crypto.randomUUID() }: JobData): Promise<void> {
    return inScope({ requestId }, async () => {
      try {
        const handler = this.handlers.get(name);
        if (handler.kind === 'sweep') await this.sweep(name, handler.run);
        else if (outboxId) await this.settle(handler, outboxId, subjectId);
        log.debug({ job: name, outboxId }, 'job done');
      } catch (error) {
        await this.countFailure(outboxId);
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
    await this.database.run(sql`
      insert into sweeps (name, finished_at) values (${name}, ${this.clock.now()})
      on conflict (name) do update set finished_at = excluded.finished_at`);
  }

  private async settle(handler: OutboxHandler, outboxId: string, subjectId?: string): Promise<void> {
    const postponed = await this.database.transaction(async () => {
      try {
        await (handler.coalesceMs === undefined
          ? this.runOne(handler, outboxId, subjectId)
          : this.runCoalesced(handler, outboxId));
        return undefined;
      } catch (error) {
        if (error instanceof RetryLater) return error;
        throw error;
      }
    });
    if (postponed) throw postponed;
  }

  /** A task that names its subject starts at once, a round trip sooner: the subject's state says what is left to do. */
  private async runOne(handler: OutboxHandler, outboxId: string, subjectId?: string): Promise<void> {
    const owed = subjectId ? { subjectId } : await this.lockOwed(outboxId);
    if (!owed) return;
    await handler.run(handler.kind === 'event' ? owed : owed.subjectId);
    this.database.runWithCommit(sql`delete from outbox where id = ${outboxId}`);
  }

  private lockOwed(outboxId: string): Promise<OwedRow | undefined> {
    return this.database.row<OwedRow>(sql`
      select o.subject_id as "subjectId", e.id, e.name, e.payload, e.actor_id as "actorId",
        e.change_id as "changeId", e.occurred_at as "occurredAt"
      from outbox o left join events e on e.id = o.event_id
      where o.id = ${outboxId}
      for update of o`);
  }

  private async runCoalesced(handler: OutboxHandler, outboxId: string): Promise<void> {
    await this.database.lock(handler.name);
    if (!(await this.database.row(sql`select from outbox where id = ${outboxId}`))) return;
    const waiting = await this.database.rows<{ id: string }>(
      sql`select id from outbox where handler = ${handler.name}`,
    );
    await handler.run();
    await this.database.run(sql`delete from outbox where id = any(${waiting.map(({ id }) => id)})`);
  }

  private async countFailure(outboxId: string | undefined): Promise<void> {
    if (!outboxId) return;
    await this.database
      .run(sql`update outbox set failures = failures + 1 where id = ${outboxId}`)
      .catch((error: unknown) => log.debug({ err: error }, 'failure not counted'));
  }
}
