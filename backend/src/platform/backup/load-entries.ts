import { sql, type RawBuilder } from 'kysely';
import type { Database } from '../database/database.ts';
import { BackupError, type Entry, type Row } from './backup-file.ts';
import { identifier, listForeignKeys, listTables, setStandardFormats, type Table } from './catalog.ts';

const BATCH_CHARACTERS = 1_000_000;

/** Replaces the contents of every table, inside the caller's transaction. */
export async function loadEntries(database: Database, entries: AsyncIterable<Entry>): Promise<void> {
  await setStandardFormats(database);
  const tables = await listTables(database);
  const names = tables.map(({ name }) => identifier(name));
  // Without foreign keys, tables load in any order; adding the keys back checks every row.
  const foreignKeys = await listForeignKeys(database);
  for (const { table, name } of foreignKeys) {
    await database.run(sql`alter table ${identifier(table)} drop constraint ${identifier(name)}`);
  }
  // What triggers wrote the first time is already in the backup.
  for (const name of names) await database.run(sql`alter table ${name} disable trigger user`);
  await database.run(sql`truncate ${sql.join(names)}`);

  let inserter: Inserter | undefined;
  for await (const entry of entries) {
    if (Array.isArray(entry)) {
      await inserter?.add(entry);
      continue;
    }
    await inserter?.flush();
    if ('table' in entry) inserter = new Inserter(database, matchTable(tables, entry.table, entry.columns));
    if ('sequence' in entry) await database.run(sql`select setval(quote_ident(${entry.sequence}), ${entry.value})`);
  }

  // Deferred constraints must be checked before a table can be altered again.
  await database.run(sql`set constraints all immediate`);
  for (const name of names) await database.run(sql`alter table ${name} enable trigger user`);
  for (const { table, name, definition } of foreignKeys) {
    await database.run(sql`alter table ${identifier(table)} add constraint ${identifier(name)} ${sql.raw(definition)}`);
  }
  await database.run(sql`analyze ${sql.join(names)}`);
}

/** The table as the database has it, with its columns in the backup's order. */
function matchTable(tables: Table[], name: string, columnNames: string[]): Table {
  const known = tables.find((table) => table.name === name)?.columns;
  const columns = columnNames.map((columnName) => {
    const column = known?.find((candidate) => candidate.name === columnName);
    if (!column) throw new BackupError(`The backup holds ${name}.${columnName}, which Hoiban did not create.`);
    return column;
  });
  return { name, columns };
}

class Inserter {
  private rows: string[] = [];
  private characters = 0;

  constructor(
    private readonly database: Database,
    private readonly table: Table,
  ) {}

  async add(row: Row): Promise<void> {
    const json = JSON.stringify(row);
    this.rows.push(json);
    this.characters += json.length;
    if (this.characters >= BATCH_CHARACTERS) await this.flush();
  }

  async flush(): Promise<void> {
    if (this.rows.length > 0) await this.database.run(this.insertion());
    this.rows = [];
    this.characters = 0;
  }

  private insertion(): RawBuilder<unknown> {
    const { name, columns } = this.table;
    return sql`
      insert into ${identifier(name)} (${sql.join(columns.map((column) => identifier(column.name)))})
      overriding system value
      select ${sql.join(columns.map(({ type }, index) => sql.raw(`(value->>${index})::${type}`)))}
      from jsonb_array_elements(${`[${this.rows.join(',')}]`})`;
  }
}
