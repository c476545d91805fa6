/**
 * What one learner `l` or one class `c` adds to each whole-school count, as rows of `name` and `amount`. Changing a rule
 * here takes a migration that lists every learner and class in `tally_changes`, and has triggers watch any new column.
 */
import { ENROLLMENTS_WITH_CLASS, WITH_SEAT } from '../../availability/requests/request.queries.ts';
import { WITH_SEATS } from '../../classes/timetable/class.queries.ts';
import type { MARK_DAYS } from '../../contract/week.ts';
import { sql, type Sql } from '../../platform/database/sql.ts';
import { LASTING_CONCERNS } from '../dashboard/dashboard.queries.ts';
import { IS_STUDENT } from '../students/student.queries.ts';

/** A day counts the waiting learners who marked it. */
export type TallyName =
  | ('students' | 'seated' | 'seated_in_active' | 'seeking' | 'long_waits' | (typeof MARK_DAYS)[number])
  | ('classes' | 'active_classes' | 'members' | 'seats' | keyof typeof LASTING_CONCERNS);

export function learnerShare(learnerId: Sql, longWaitFrom: Date): Sql {
  return sql`
    select share.* from learners l join users u on u.id = l.user_id,
      lateral (
        select count(*) > 0 as is_seated, bool_or(c.status = 'active') as is_active from ${ENROLLMENTS_WITH_CLASS}
        where e.learner_id = l.id and e.status = 'enrolled' and e.ended_at is null and c.ended_at is null
      ) as place,
      lateral (
        select min(r.submitted_at) as since, array_agg(distinct split_part(mark, '-', 1)) as days
        from availability_requests r ${WITH_SEAT}, unnest(r.marks) as mark
        where r.learner_id = l.id and r.state = 'open' and seat.id is null
      ) as wait,
      lateral (
        values ('students', (u.closed_at is null and ${IS_STUDENT})::int),
          ('seated', place.is_seated::int),
          ('seated_in_active', place.is_active::int),
          ('seeking', (wait.since is not null)::int),
          ('long_waits', (wait.since <= ${longWaitFrom})::int)
        union all select unnest(wait.days), 1
      ) as share (name, amount)
    where l.id = ${learnerId}`;
}

export function classShare(classId: Sql): Sql {
  const { under_minimum, without_tutor, long_waitlists } = LASTING_CONCERNS;
  return sql`
    select share.* from classes c ${WITH_SEATS},
      lateral (select (c.status = 'active')::int as if_active, (c.ended_at is null)::int as if_live) as state,
      lateral (
        values ('classes', 1),
          ('active_classes', if_live * if_active),
          ('members', if_live * if_active * seats.enrolled),
          ('seats', if_live * if_active * c.total_spots),
          ('under_minimum', if_live * (${under_minimum})::int),
          ('without_tutor', if_live * (${without_tutor})::int),
          ('long_waitlists', if_live * (${long_waitlists})::int)
      ) as share (name, amount)
    where c.id = ${classId}`;
}
