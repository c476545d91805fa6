/**
 * Each module adds its events and tasks to these interfaces in its own `events.ts`. A payload holds ids and other
 * plain facts, never personal data. Its `userId`, `learnerId` and `classId` file it in the audit trail.
 */
export interface EventPayloads {
  /** `values` has the new switches and numbers. Texts are left out, since they may name a person. */
  'settings.changed': { fields: string[]; values?: Record<string, unknown> };
  /** Stands for all the events that share its `changeId`, and is handled once they are all recorded. */
  'change.made': object;
  'queue.paused': { queue: string };
  'queue.resumed': { queue: string };
}

/** A task is owed work on one record. The value says what its id stands for. */
export interface TaskSubjects {}

export type EventName = keyof EventPayloads;
export type TaskName = keyof TaskSubjects;

export type RecordedEvent<Name extends EventName = EventName> = {
  [Each in Name]: {
    id: number;
    name: Each;
    payload: EventPayloads[Each];
    actorId: string | null;
    changeId: string | null;
    occurredAt: Date;
  };
}[Name];

export const QUEUES = ['matching', 'email', 'whatsapp', 'reminders', 'housekeeping'] as const;
export type QueueName = (typeof QUEUES)[number];
