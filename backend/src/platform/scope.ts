import { AsyncLocalStorage } from 'node:async_hooks';
import type { EntityManager } from '@mikro-orm/postgresql';
import type { PoolClient } from 'pg';
import type { Locale } from '../contract/choices.ts';

/** What follows one request or job through every call that it makes. */
export interface Scope {
  requestId?: string;
  /** The signed-in account, for the audit trail. */
  actorId?: string;
  /** Shared by the events of one action. See `Changes`. */
  changeId?: string;
  /** What the caller asked to be answered in. */
  locale?: Locale;
  /** The connection of the open transaction. */
  connection?: PoolClient;
  /** Made on first use, so that work in plain SQL pays nothing for the ORM. */
  em?: EntityManager;
}

const storage = new AsyncLocalStorage<Scope>();

export function currentScope(): Scope | undefined {
  return storage.getStore();
}

export function inScope<Result>(scope: Scope, work: () => Result): Result {
  return storage.run(scope, work);
}

/** For work on another database, which must not pick up this one's connection or entities. */
export function outsideScope<Result>(work: () => Result): Result {
  return storage.exit(work);
}
