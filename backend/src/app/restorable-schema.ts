import { Migrator } from '@mikro-orm/migrations';
import { ENTITIES, MIGRATIONS } from './schema.ts';
import type { Schema } from '../platform/backup/restore.ts';
import type { Database } from '../platform/database/database.ts';
import { createOrm } from '../platform/database/orm.ts';

/** The migrations, set to run in the caller's transaction and to open none of their own. */
export function schemaOf(database: Database, migrationsList = MIGRATIONS): Schema {
  const { migrator } = createOrm(database.pool, ENTITIES, {
    extensions: [Migrator],
    migrations: { migrationsList, snapshot: false, silent: true, transactional: false, allOrNothing: false },
  });
  return {
    migrations: migrationsList.map(({ name }) => name),
    migrate: (upTo) => migrator.up(upTo ? { to: upTo } : undefined),
  };
}
