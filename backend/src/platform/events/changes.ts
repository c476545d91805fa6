import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Database } from '../database/database.ts';
import { anyOf } from '../database/queries.ts';
import { currentScope, inScope } from '../scope.ts';
import { db } from '../tables.ts';
import type { RecordedEvent } from './events.ts';
import { HandlerRegistry } from './handler-registry.ts';
import { Outbox } from './outbox.ts';

/** How long the parts that are stored wait for the rest, should the process die in the middle of a long change. */
const LONGEST_CHANGE = '30 minutes';

const events = db
  .selectFrom('events')
  .select(['events.id', 'name', 'payload', 'actorId', 'changeId', 'occurredAt'])
  .orderBy('events.id');

/** A change is all the events of one action. They share an id, and `change.made` stands for them. */
@Injectable()
export class Changes {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly handlers: HandlerRegistry,
  ) {}

  /** In one transaction. Inside another change, it is part of that one. */
  asOne<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.database.transaction(async () => {
      const scope = currentScope() ?? {};
      if (scope.changeId) return work();
      const changeId = (scope.changeId = randomUUID());
      try {
        const result = await work();
        const anything = await this.database.row(events.where('changeId', '=', changeId).limit(1));
        if (anything) await this.outbox.record('change.made', {});
        return result;
      } finally {
        scope.changeId = undefined;
      }
    });
  }

  /** For work that is too long for one transaction and commits in parts. `change.made` is stored first, and held back. */
  asOneInParts<Result>(work: () => Promise<Result>): Promise<Result> {
    const changeId = randomUUID();
    const handleIn = (delay: string): Promise<number> =>
      this.database.run(
        db
          .updateTable('outbox')
          .set({ relayAt: sql`now() + ${delay}::interval` })
          .where(
            'eventId',
            'in',
            db.selectFrom('events').select('id').where('changeId', '=', changeId).where('name', '=', 'change.made'),
          ),
      );
    return inScope({ ...currentScope(), changeId }, async () => {
      await this.database.separately(async () => {
        await this.outbox.record('change.made', {});
        await handleIn(LONGEST_CHANGE);
      });
      return work().finally(() => this.database.separately(() => handleIn('0')));
    });
  }

  /** In the order in which they happened. */
  eventsOf(changeId: string): Promise<RecordedEvent[]> {
    return this.database.rows(events.where('changeId', '=', changeId).$castTo<RecordedEvent>());
  }

  /** For a merge: the history of an account or a learner, and the work still owed about it, become another's. */
  async refile(oldId: string, newId: string): Promise<void> {
    const columns = ['userId', 'learnerId', 'actorId'] as const;
    await this.database.run(
      db
        .updateTable('events')
        .set((eb) => ({ payload: sql`replace(${eb.ref('payload')}::text, ${oldId}, ${newId})::jsonb` }))
        .where((eb) =>
          eb.or([
            eb('userId', '=', oldId),
            eb('learnerId', '=', oldId),
            eb('id', 'in', db.selectFrom('outbox').select('eventId')),
          ]),
        ),
    );
    for (const column of columns)
      await this.database.run(db.updateTable('events').set(column, newId).where(column, '=', oldId));
  }

  /** Runs the handlers marked `joinsChange` for what the open change has done so far, and for what they do in turn. */
  async runJoiningHandlers(): Promise<void> {
    // The offset has the outbox read once. PostgreSQL might otherwise read all of it for each of the change's events.
    const itsEvent = events
      .where('id', '=', sql.ref<number>('outbox.eventId'))
      .where('changeId', '=', currentScope()?.changeId ?? null)
      .offset(sql.lit(0));
    const waiting = db
      .selectFrom('outbox')
      .crossJoinLateral(itsEvent.as('event'))
      .selectAll('event')
      .select(['outbox.id as outboxId', 'handler'])
      .where('handler', '=', anyOf(this.handlers.joiningChanges()))
      .orderBy('event.id');
    for (let rows = await this.database.rows(waiting); rows.length > 0; rows = await this.database.rows(waiting)) {
      for (const owed of rows) {
        // An earlier handler may have run it already.
        const isOwed = await this.database.run(db.deleteFrom('outbox').where('id', '=', owed.outboxId));
        if (isOwed) await this.handlers.get(owed.handler).run(owed);
      }
    }
  }
}
