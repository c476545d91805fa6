import { sql, type Expression, type RawBuilder } from 'kysely';

/** Rounded, and 0 when there is nothing to divide by. */
export function percentage(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.round((100 * part) / whole);
}

/** How many rows a query gives, as a column of another. */
export function rowCount(query: Expression<unknown>): RawBuilder<number> {
  return sql`(select count(*) from ${query} as counted)`;
}
