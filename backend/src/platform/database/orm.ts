import type { EntitySchema, MigrationObject } from '@mikro-orm/core';
import { MikroORM, type EntityManager, type Options } from '@mikro-orm/postgresql';
import { PostgresDialect, type PostgresPool } from 'kysely';
import type { Pool } from 'pg';
import { currentScope, type Scope } from '../scope.ts';

/** A view's columns, for typed queries. A migration makes it, and the schema test holds the two together. */
export interface View<Name extends string = string, Properties extends object = object> {
  name: Name;
  properties: Properties;
}

export function defineView<const Name extends string, const Properties extends object>(
  name: Name,
  properties: Properties,
): View<Name, Properties> {
  return { name, properties };
}

/** The tables that one module owns. */
export interface ModuleSchema {
  entities: EntitySchema[];
  views?: View[];
  migrations: MigrationObject['class'][];
}

/** BullMQ keeps its own tables, and triggers are written in the migrations alone. */
export const SCHEMA_OPTIONS = { ignoreSchema: ['bullmq'], ignoreTriggers: true, ignoreRoutines: true };

/** Lends the ORM the connection of the open transaction, so that entities and plain SQL commit together. */
function sharingTransactions(pool: Pool): PostgresPool {
  return {
    options: pool.options,
    async connect() {
      const connection = currentScope()?.connection;
      return connection ? { query: connection.query.bind(connection), release: () => {} } : pool.connect();
    },
    end: async () => {},
  };
}

function forkFor(orm: MikroORM, { connection }: Scope): EntityManager {
  const em = orm.em.fork({ disableContextResolution: true });
  // The ORM grants row locks only if it knows that a transaction is open.
  if (connection) em.setTransactionContext(em.getConnection().getClient());
  return em;
}

export function createOrm(pool: Pool, entities: EntitySchema[], options: Partial<Options> = {}): MikroORM {
  const orm: MikroORM = new MikroORM({
    entities,
    // The pool decides where to connect. The migrator only checks that this database exists, and would create it.
    dbName: 'template1',
    driverOptions: new PostgresDialect({ pool: sharingTransactions(pool) }),
    ensureDatabase: false,
    // `Database.transaction` opens and closes every transaction.
    implicitTransactions: false,
    ignoreUndefinedInQuery: true,
    context: (): EntityManager | undefined => {
      const scope = currentScope();
      return scope && (scope.em ??= forkFor(orm, scope));
    },
    schemaGenerator: SCHEMA_OPTIONS,
    ...options,
  });
  return orm;
}
