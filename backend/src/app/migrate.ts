import { Migrator } from '@mikro-orm/migrations';
import { runMigrations } from 'bullmq';
import { Database } from '../platform/database/database.ts';
import { createOrm } from '../platform/database/orm.ts';
import { ENTITIES, MIGRATIONS } from './schema.ts';

/** Brings the database up to date, and gives the names of the migrations that ran. Replicas take turns. */
export async function migrate(databaseUrl: string): Promise<string[]> {
  const database = new Database(databaseUrl, 4);
  try {
    const lockHolder = await database.pool.connect();
    try {
      await lockHolder.query(`select pg_advisory_lock(hashtextextended('migrations', 0))`);
      // The queues' tables are made even beside Redis, so that a school can drop Redis by unsetting it.
      await runMigrations(lockHolder);
      const orm = createOrm(database.pool, ENTITIES, {
        extensions: [Migrator],
        migrations: { migrationsList: MIGRATIONS, snapshot: false, silent: true },
      });
      return (await orm.migrator.up()).map(({ name }) => name);
    } finally {
      lockHolder.release(true);
    }
  } finally {
    await database.close();
  }
}
