import { Injectable } from '@nestjs/common';
import { sql, type RawBuilder } from 'kysely';
import { Clock } from '../clock.ts';
import { Database } from '../database/database.ts';
import { json } from '../database/queries.ts';
import { currentScope } from '../scope.ts';
import { db } from '../tables.ts';
import type { EventName, EventPayloads, TaskName } from './events.ts';
import { HandlerRegistry } from './handler-registry.ts';

/** Writes down what happened and what is owed, in the caller's transaction. A request never waits on a queue. */
@Injectable()
export class Outbox {
  constructor(
    private readonly database: Database,
    private readonly handlers: HandlerRegistry,
    private readonly clock: Clock,
  ) {}

  record<Name extends EventName>(name: Name, payload: EventPayloads[Name]): Promise<void> {
    return this.recordAll(name, [payload]);
  }

  async recordAll<Name extends EventName>(name: Name, payloads: EventPayloads[Name][]): Promise<void> {
    if (payloads.length === 0) return;
    const events = sql`select ${name}::text as name, payload from jsonb_array_elements(${json(payloads)}) as payload`;
    await this.database.run(sql`with ${this.recording([name], events)} select`);
  }

  /** Parts of a WITH clause, for a statement that records its own events. `events` gives rows of `name` and `payload`. */
  recording(names: EventName[], events: RawBuilder<unknown>): RawBuilder<unknown> {
    const { actorId = null, requestId = null, changeId = null } = currentScope() ?? {};
    const subscribers = names.flatMap((name) =>
      this.handlers
        .subscribersOf(name)
        .map(({ name: handler, queue, coalesceMs: delay = 0 }) => ({ name, handler, queue, delay })),
    );
    return sql`
      recorded as (
        insert into events (name, payload, user_id, learner_id, class_id, actor_id, change_id, occurred_at)
        select name, payload, (payload->>'userId')::uuid, (payload->>'learnerId')::uuid, (payload->>'classId')::uuid,
          ${actorId}, ${changeId}, ${this.clock.now()}
        from (${events}) as happened
        returning id, name
      ), owed as (
        insert into outbox (handler, queue, event_id, request_id, relay_at)
        select handler, queue, recorded.id, ${requestId}, now() + delay * interval '1 millisecond'
        from recorded
        join jsonb_to_recordset(${json(subscribers)}) as subscriber (name text, handler text, queue text, delay int)
          using (name)
      )`;
  }

  async enqueue(name: TaskName, subjectIds: (string | null)[] = [null]): Promise<void> {
    if (subjectIds.length === 0) return;
    const handler = this.handlers.get(name);
    const delay = handler.kind === 'task' ? (handler.coalesceMs ?? 0) : 0;
    const owed = db.selectNoFrom((eb) => [
      eb.val(name).as('handler'),
      eb.val(handler.queue).as('queue'),
      sql`unnest(${subjectIds}::uuid[])`.as('subjectId'),
      eb.val(currentScope()?.requestId ?? null).as('requestId'),
      sql`now() + ${delay} * interval '1 millisecond'`.as('relayAt'),
    ]);
    await this.database.run(
      db.insertInto('outbox').columns(['handler', 'queue', 'subjectId', 'requestId', 'relayAt']).expression(owed),
    );
  }
}
