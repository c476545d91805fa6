/** Queries that the compiler checks against the entities. Kysely builds them, and `Database` runs them. */
import type { EntitySchemaWithMeta, InferKyselyDB, InferKyselyTable } from '@mikro-orm/postgresql';
import {
  CamelCasePlugin,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  sql,
  type AnyColumn,
  type ColumnType,
  type Compilable,
  type CompiledQuery,
  type DatabaseConnection,
  type Expression,
  type InsertQueryBuilder,
  type InsertResult,
  type Insertable,
  type RawBuilder,
  type SelectQueryBuilder,
  type SelectType,
  type UnknownRow,
} from 'kysely';
import { types, type QueryArrayResult } from 'pg';
import type { ModuleSchema, View } from './orm.ts';

export type Query<Row> = Compilable<Row> | RawBuilder<Row>;

type Naming = { columnNamingStrategy: 'property' };
type ColumnsOf<Properties extends object> = InferKyselyTable<
  EntitySchemaWithMeta<string, string, object, never, Properties>,
  Naming
>;
type ViewsOf<Schema> = Schema extends { views: (infer Each extends View)[] }
  ? { [One in Each as One['name']]: Published<ColumnsOf<One['properties']>> }
  : unknown;

/** A module's tables and views by their own names, with columns by the names of their properties. */
export type TablesOf<Schema extends ModuleSchema> = InferKyselyDB<
  Extract<Schema['entities'][number], { name: string }>,
  Naming
> &
  ViewsOf<Schema>;

/** What other modules may see of a table or view: these columns, to read and not to write. */
export type Published<Table, Columns extends keyof Table = keyof Table> = {
  [Column in Columns]: ColumnType<SelectType<Table[Column]>, never, never>;
};

/** Kysely's own would answer `execute()` with no rows, as if the query had run. */
class BuildOnlyDriver extends DummyDriver {
  override acquireConnection(): Promise<DatabaseConnection> {
    throw new Error('Give the query to Database, which knows the open transaction');
  }
}

const JSON_TYPES = new Set<number>([types.builtins.JSON, types.builtins.JSONB]);

class PropertyNames extends CamelCasePlugin {
  /** Each column is renamed once: the plugin's own way, key by key in every row, showed in the class list's profile. */
  rowsOf({ fields, rows }: QueryArrayResult): UnknownRow[] {
    const names = fields.map(({ name }) => this.camelCase(name));
    const isJson = fields.map(({ dataTypeID }) => JSON_TYPES.has(dataTypeID));
    // Copied for each row: one that gains its keys one by one turns into a slow dictionary.
    const blank: UnknownRow = Object.fromEntries(names.map((name) => [name, null]));
    return rows.map((values) => {
      const row = { ...blank };
      names.forEach((name, index) => {
        row[name] = isJson[index] ? this.mapRow({ json: values[index] }).json : values[index];
      });
      return row;
    });
  }
}

const propertyNames = new PropertyNames();

/** Each module makes one in its `tables.ts`, over its own tables and what the modules above it publish. */
export function queryBuilder<Tables>(): Kysely<Tables> {
  return new Kysely<Tables>({
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createDriver: () => new BuildOnlyDriver(),
      createIntrospector: (kysely) => new PostgresIntrospector(kysely),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
    plugins: [propertyNames],
  });
}

const anyTables = queryBuilder<object>();

export function compile(query: Query<unknown>): { text: string; values: unknown[] } {
  const { sql: text, parameters } = 'isRawBuilder' in query ? query.compile(anyTables) : query.compile();
  return { text, values: [...parameters] };
}

/** Also renames the keys inside JSON, so stored JSON that is read this way has no underscores in its keys. */
export function rowsOf<Row>(result: QueryArrayResult): Row[] {
  return propertyNames.rowsOf(result) as Row[];
}

/** For a query that every request runs: it is built once. `build` must use each value once, and in their order. */
export function builtOnce<Values extends unknown[], Row>(
  build: (...values: Values) => Compilable<Row>,
): (...values: Values) => Compilable<Row> {
  let built: CompiledQuery<Row> | undefined;
  return (...values) => ({ compile: () => ({ ...(built ??= build(...values).compile()), parameters: values }) });
}

export function countOf<Tables, From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
): Query<{ total: number }> {
  return sql`select count(*) as total from ${query.clearOrderBy()} as everything`;
}

/** Compare with `= anyOf(ids)`: unlike `in`, it allows an empty list and is one statement for lists of any length. */
export function anyOf<Value>(values: readonly Value[]): RawBuilder<Value> {
  return sql`any(${values})`;
}

/** Inserts one or more rows, which must all have the same keys, as one statement whose text is always the same. */
export function insertAll<Tables, Table extends keyof Tables & string>(
  builder: Kysely<Tables>,
  table: Table,
  rows: Insertable<Tables[Table]>[],
): InsertQueryBuilder<Tables, Table, InsertResult> {
  const keys = Object.keys(rows[0] ?? {});
  const stored = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([key, value]) => [columnName(key), value])),
  );
  const source = sql`jsonb_populate_recordset(null::${sql.table(table)}, ${json(stored)})`;
  return builder
    .insertInto(table)
    .columns(keys as AnyColumn<Tables, Table>[])
    .expression(sql`select ${sql.join(keys.map((key) => sql.ref(key)))} from ${source}`);
}

function columnName(property: string): string {
  return property.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

/** The values of a subquery's one column, in its order. */
export function arrayOf<Row>(query: Expression<Row>): RawBuilder<Row[keyof Row][]> {
  return sql`array${query}`;
}

/** For writing to a JSON column. The driver would send an array as one of PostgreSQL's own. */
export function json<Value>(value: Value): RawBuilder<Value> {
  return sql`${JSON.stringify(value)}::jsonb`;
}

/** A pattern for ILIKE in which the user's `%` and `_` stay text. */
export function containing(text: string): string {
  return `%${text.replace(/[\\%_]/g, '\\$&')}%`;
}

/** Hides a value from the planner. One that sees it may think each run worth planning afresh, which takes longer. */
export function unplanned<Value extends number | Date>(value: Value): RawBuilder<Value> {
  return value instanceof Date ? sql`(select ${value}::timestamptz)` : sql`(select ${value}::bigint)`;
}
