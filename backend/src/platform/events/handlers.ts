/** Decorators that put a provider's method to work on a queue. */
import { DiscoveryService } from '@nestjs/core';
import type { EventName, QueueName, TaskName } from './events.ts';

interface OwedWork {
  /** Stored in the outbox, so a released name must keep a handler. */
  name: string;
  queue: QueueName;
  /**
   * Runs once for everything that is waiting, alone across all workers and without an argument. What arrives during
   * the run earns another. The value is how long the first trigger waits for others, in milliseconds.
   */
  coalesceMs?: number;
}

interface Subscription extends OwedWork {
  events: readonly EventName[];
  /** When the event is part of a change, runs inside that change, so that its preview and notices cover what follows. */
  joinsChange?: boolean;
}

export type HandlerOptions =
  | ({ kind: 'event' } & Subscription)
  | ({ kind: 'task' } & OwedWork)
  | { kind: 'sweep'; name: string; queue: QueueName; everyMinutes: number };

export const Handles = DiscoveryService.createDecorator<HandlerOptions>();

/** The method gets the `RecordedEvent`, inside the transaction that clears its outbox row. Order is not promised. */
export function OnEvents(options: Subscription): MethodDecorator {
  return Handles({ kind: 'event', ...options });
}

/**
 * The method gets the id given to `Outbox.enqueue`, inside the transaction that clears its outbox row. A record may be
 * enqueued twice, so it must lock that record and do nothing if the work is done.
 */
export function OnTask(options: OwedWork & { name: TaskName }): MethodDecorator {
  return Handles({ kind: 'task', ...options });
}

/** The method looks for whatever is due and opens its own transactions. It must be safe to run twice at once. */
export function Sweep(options: { name: string; queue: QueueName; everyMinutes: number }): MethodDecorator {
  return Handles({ kind: 'sweep', ...options });
}

/** Thrown by a handler to commit what it wrote and still be run again after a backoff. Keep personal data out. */
export class RetryLater extends Error {}
