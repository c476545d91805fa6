import { sql, type Sql } from '../../platform/database/sql.ts';
import { classShare, learnerShare } from './shares.ts';

/** EXISTS is asked once, and spares a scan of the table when there was no such change. */
function namesChangeIn(column: Sql, sources: Sql): Sql {
  const changed = sql`select distinct subject_id from tally_changes where source in (${sources})`;
  return sql`exists (${changed}) and ${column} = any(array(${changed}))`;
}

/** Whose share may be out of date: whoever was written to, depends on a row that was, or has crossed into a long wait. */
function staleSubjects(longWaitFrom: Date): Sql {
  const line = sql`(select long_wait_from from tally_totals)`;
  return sql`
    select subject_id as id from tally_changes
    union select id from learners where ${namesChangeIn(sql`user_id`, sql`'users', 'learners'`)}
    union select learner_id from enrollments where ${namesChangeIn(sql`class_id`, sql`'classes'`)}
    union select id from classes where ${namesChangeIn(sql`tutor_id`, sql`'tutors'`)}
    union select id from classes where ${namesChangeIn(sql`class_type_id`, sql`'class_types'`)}
    union select learner_id from availability_requests
    where state = 'open' and submitted_at between least(${line}, ${longWaitFrom}) and greatest(${line}, ${longWaitFrom})`;
}

/** Parts of a WITH clause. `fresh` has the stale shares counted again, and `totals` has them in place of the old ones. */
function recounting(longWaitFrom: Date): Sql {
  return sql`
    fresh as materialized (
      select id as subject_id, (
        select jsonb_object_agg(name, amount)
        from (${learnerShare(sql`stale.id`, longWaitFrom)} union all ${classShare(sql`stale.id`)}) as share where amount > 0
      ) as amounts
      from (${staleSubjects(longWaitFrom)}) as stale
    ), totals as (
      select coalesce(jsonb_object_agg(key, total), '{}') as amounts
      from (
        select key, sum(sign * value::int) as total
        from (
          select 1 as sign, amounts from tally_totals
          union all select 1, amounts from fresh
          union all select -1, (select amounts from tally_shares where subject_id = fresh.subject_id) from fresh
        ) as parts, jsonb_each(amounts)
        group by key
      ) as sums
    )`;
}

export function presentTotals(longWaitFrom: Date): Sql {
  return sql`with ${recounting(longWaitFrom)} select amounts from totals`;
}

/** One statement, so that the changes which it clears are exactly those that it saw. */
export function foldChanges(longWaitFrom: Date): Sql {
  return sql`
    with ${recounting(longWaitFrom)},
    cleared as (delete from tally_changes),
    gone as (delete from tally_shares where subject_id = any(array(select subject_id from fresh where amounts is null))),
    kept as (
      insert into tally_shares (subject_id, amounts) select * from fresh where amounts is not null
      on conflict (subject_id) do update set amounts = excluded.amounts
    )
    update tally_totals set amounts = totals.amounts, long_wait_from = ${longWaitFrom} from totals`;
}
