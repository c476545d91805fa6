import sql, { type Sql, empty, join, raw } from 'sql-template-tag';
import type { PageQuery, SortOrder } from '../../contract/fields.ts';

export { default as sql, Sql, empty, join, raw } from 'sql-template-tag';

/** Joins the conditions that apply. */
export function allOf(...conditions: (Sql | false | '' | null | undefined)[]): Sql {
  const applying = conditions.filter((condition): condition is Sql => Boolean(condition));
  return applying.length > 0 ? join(applying, ' and ') : sql`true`;
}

export function asOneStatement(writes: Sql[]): Sql {
  return sql`with ${join(writes.map((write, index) => sql`write_${raw(String(index))} as (${write})`))} select`;
}

export { containing } from './queries.ts';

export function direction(order: SortOrder): Sql {
  return order === 'desc' ? raw('desc') : empty;
}

/** Hides a value from the planner. One that sees it may think each run worth planning afresh, which takes longer. */
export function unplanned(value: number | Date): Sql {
  return value instanceof Date ? sql`(select ${value}::timestamptz)` : sql`(select ${value}::bigint)`;
}

export function page({ limit, offset }: PageQuery): Sql {
  return sql`limit ${limit} offset ${offset}`;
}
