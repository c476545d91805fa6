import { sql } from 'kysely';
import type { Clock } from '../clock.ts';
import type { Database } from '../database/database.ts';
import { BackupError, FORMAT, FORMAT_VERSION, writeBackupFile } from './backup-file.ts';
import type { Entry, Header, Row } from './backup-file.ts';
import { identifier, listTables, listUsedSequences, setStandardFormats, type Table } from './catalog.ts';

export const MIGRATIONS_TABLE = 'mikro_orm_migrations';

/** Writes every table as it was at one instant, while the school goes on working. Gives the number of rows. */
export function backUp(database: Database, clock: Clock, path: string): Promise<number> {
  return database.transaction(async () => {
    await database.run(sql`set transaction isolation level repeatable read, read only`);
    await setStandardFormats(database);
    const tables = await listTables(database);
    if (!tables.some(({ name }) => name === MIGRATIONS_TABLE)) {
      throw new BackupError('This database has never been used by Hoiban, so there is nothing to back up.');
    }
    const applied = await database.rows(
      sql<{ name: string }>`select name from ${identifier(MIGRATIONS_TABLE)} order by name`,
    );

    let totalRows = 0;
    async function* contents(): AsyncGenerator<Header | Entry> {
      const migrations = applied.map(({ name }) => name);
      yield { format: FORMAT, version: FORMAT_VERSION, createdAt: clock.now().toISOString(), migrations };
      for (const table of tables) {
        yield { table: table.name, columns: table.columns.map(({ name }) => name) };
        for await (const row of rowsOf(database, table)) {
          totalRows++;
          yield row;
        }
      }
      yield* await listUsedSequences(database);
      yield { totalRows };
    }
    await writeBackupFile(path, contents());
    return totalRows;
  });
}

async function* rowsOf(database: Database, { name, columns }: Table): AsyncGenerator<Row> {
  const values = sql.join(columns.map((column) => sql`${identifier(column.name)}::text`));
  const holdsFiles = columns.some(({ type }) => type === 'bytea');
  await database.run(
    sql`declare backup no scroll cursor for select json_build_array(${values}) as row from ${identifier(name)}`,
  );
  for (;;) {
    const batch = await database.rows(sql.raw<{ row: Row }>(`fetch ${holdsFiles ? 4 : 1000} from backup`));
    if (batch.length === 0) break;
    for (const { row } of batch) yield row;
  }
  await database.run(sql`close backup`);
}
