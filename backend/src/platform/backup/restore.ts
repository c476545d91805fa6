import { sql } from 'kysely';
import type { Database } from '../database/database.ts';
import { json } from '../database/queries.ts';
import { db } from '../tables.ts';
import { BackupError, fromNewerRelease, readEntries, type Header } from './backup-file.ts';
import { dropEverything, identifier, listTables } from './catalog.ts';
import { loadEntries } from './load-entries.ts';

/** How the API and the workers name their connections to PostgreSQL. */
export const SERVER_APPLICATION_NAME = 'hoiban';

/** The only records that can exist without an account: all else is seeded, or is made by someone who has one. */
const FIRST_TABLES = ['users', 'applications'];

export interface Schema {
  /** Every migration that this release knows, in order. */
  migrations: string[];
  /** Runs migrations inside the open transaction: up to the one named, or all. */
  migrate(upTo?: string): Promise<unknown>;
}

export interface RestoreOptions {
  path: string;
  header: Header;
  overwrite: boolean;
}

/**
 * Rebuilds the tables as they were when the backup was made, fills them, and migrates them to this release. It is one
 * transaction, so a failure at any point leaves the database as it was.
 */
export async function restore(
  database: Database,
  schema: Schema,
  { path, header, overwrite }: RestoreOptions,
): Promise<void> {
  if (header.migrations.some((name) => !schema.migrations.includes(name))) throw fromNewerRelease(path);
  await database.transaction(async () => {
    await database.lock('migrations');
    await refuseIfInUse(database);
    if (!overwrite) await refuseIfHoldsData(database);
    await dropEverything(database);
    await schema.migrate(schema.migrations.findLast((name) => header.migrations.includes(name)));
    await loadEntries(database, readEntries(path));
    await schema.migrate();
    // What the backup calls unsent may have gone out since, and a trial restore must not write to real families.
    const hold = { name: 'holdMail', value: json(true) };
    await database.run(
      db
        .insertInto('settings')
        .values(hold)
        .onConflict((row) => row.column('name').doUpdateSet(hold)),
    );
  });
}

async function refuseIfInUse(database: Database): Promise<void> {
  const server = await database.row(sql`
    select from pg_stat_activity
    where datname = current_database() and application_name = ${SERVER_APPLICATION_NAME} limit 1`);
  if (server) throw new BackupError('Hoiban is running on this database. Stop every API and worker, then restore.');
}

async function refuseIfHoldsData(database: Database): Promise<void> {
  const tables = (await listTables(database)).map(({ name }) => name);
  // Without our first tables, whatever is here belongs to another program.
  const isOurs = FIRST_TABLES.some((name) => tables.includes(name));
  for (const name of isOurs ? tables.filter((table) => FIRST_TABLES.includes(table)) : tables) {
    if (!(await database.row(sql`select from ${identifier(name)} limit 1`))) continue;
    throw new BackupError(
      `This database already holds data (in ${name}), and nothing was changed. ` +
        'To replace all of it with the backup, add --overwrite.',
    );
  }
}
