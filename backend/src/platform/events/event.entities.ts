import { defineEntity, p } from '@mikro-orm/core';
import { uuidKey } from '../database/columns.ts';

/** Also the audit trail. It has no foreign keys, because it outlives what it describes. */
export const EventRecord = defineEntity({
  name: 'EventRecord',
  tableName: 'events',
  properties: {
    id: p.bigint('number').primary().autoincrement(),
    name: p.text(),
    payload: p.json<object>(),
    userId: p.uuid().nullable(),
    learnerId: p.uuid().nullable(),
    classId: p.uuid().nullable(),
    actorId: p.uuid().nullable(),
    /** Shared by the events of one action, of which each person gets one notice. */
    changeId: p.uuid().nullable(),
    occurredAt: p.datetime(),
  },
  indexes: [
    { name: 'events_by_user', properties: ['userId'], where: 'user_id is not null' },
    { name: 'events_by_learner', properties: ['learnerId'], where: 'learner_id is not null' },
    { name: 'events_by_class', properties: ['classId'], where: 'class_id is not null' },
    { name: 'events_by_change', properties: ['changeId'], where: 'change_id is not null' },
  ],
});

/** Work that is owed. A row stays until its handler commits, so the queues can be wiped at any moment. */
export const OutboxEntry = defineEntity({
  name: 'OutboxEntry',
  tableName: 'outbox',
  properties: {
    id: uuidKey,
    handler: p.text(),
    queue: p.text(),
    eventId: p.bigint('number').nullable(),
    subjectId: p.uuid().nullable(),
    requestId: p.text().nullable(),
    /** When the relay next makes sure that a job stands for this row. On the database's clock. */
    relayAt: p.datetime().index('outbox_by_relay_at'),
    relays: p.integer().default(0),
    failures: p.integer().default(0),
    /** The failures that were not a handler's own `RetryLater`. */
    errors: p.integer().default(0),
    createdAt: p.datetime().defaultRaw('now()'),
  },
});

export const SweepRun = defineEntity({
  name: 'SweepRun',
  tableName: 'sweeps',
  properties: {
    name: p.text().primary(),
    finishedAt: p.datetime().nullable(),
    /** Runs that have thrown since one last finished. */
    errors: p.integer().default(0),
  },
});
