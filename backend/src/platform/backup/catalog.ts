/** What PostgreSQL says is in the school's schema, so that a backup covers tables that this code has never heard of. */
import { sql, type RawBuilder } from 'kysely';
import { escapeIdentifier } from 'pg';
import type { Database } from '../database/database.ts';

export interface Table {
  name: string;
  /** Without generated columns, which PostgreSQL works out again. */
  columns: { name: string; type: string }[];
}

/** As it is written: `sql.id` would take it for a property's name. */
export function identifier(name: string): RawBuilder<unknown> {
  return sql.raw(escapeIdentifier(name));
}

/** Whether an object is ours, and not one that an extension brought. */
function isOurs(namespace: RawBuilder<unknown>, oid: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`${namespace} = (select oid from pg_namespace where nspname = current_schema())
    and not exists (select from pg_depend where objid = ${oid} and deptype = 'e')`;
}

export function listTables(database: Database): Promise<Table[]> {
  return database.rows<Table>(sql`
    select c.relname as name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
    from pg_class c join pg_attribute on attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = ''
    where c.relkind = 'r' and ${isOurs(sql`c.relnamespace`, sql`c.oid`)}
    group by c.relname order by c.relname`);
}

export function listUsedSequences(database: Database): Promise<{ sequence: string; value: string }[]> {
  return database.rows(sql`
    select sequencename as sequence, last_value::text as value from pg_sequences
    where schemaname = current_schema() and last_value is not null order by sequencename`);
}

export function listForeignKeys(database: Database): Promise<{ table: string; name: string; definition: string }[]> {
  return database.rows(sql`
    select c.relname as table, k.conname as name, pg_get_constraintdef(k.oid) as definition
    from pg_constraint k join pg_class c on c.oid = k.conrelid
    where k.contype = 'f' and ${isOurs(sql`c.relnamespace`, sql`c.oid`)}`);
}

/** Object by object, since we may not own the schema itself. Extensions stay. */
export async function dropEverything(database: Database): Promise<void> {
  const drops = await database.rows<{ statement: string }>(sql`
    select format('drop %s if exists %s cascade', type, identity) as statement
    from (
      select tableoid, oid, relnamespace from pg_class where relkind in ('r', 'v', 'm', 'S')
      union all select tableoid, oid, pronamespace from pg_proc
      union all select tableoid, oid, typnamespace from pg_type where typtype in ('e', 'd')
    ) as object (catalog, oid, namespace), pg_identify_object(catalog, object.oid, 0)
    where ${isOurs(sql`namespace`, sql`object.oid`)}
      and not exists (select from pg_depend where objid = object.oid and deptype = 'i')`);
  for (const { statement } of drops) await database.run(sql.raw(statement));
}

/** Makes the text form of values the same on every server, until the transaction ends. */
export async function setStandardFormats(database: Database): Promise<void> {
  await database.run(sql`
    select set_config(key, value, true) from json_each_text('{
      "datestyle": "ISO", "intervalstyle": "postgres", "timezone": "UTC", "extra_float_digits": "3",
      "bytea_output": "hex", "statement_timeout": "0", "idle_in_transaction_session_timeout": "0"
    }')`);
}
