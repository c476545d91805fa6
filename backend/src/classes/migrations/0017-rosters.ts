import { Migration } from '@mikro-orm/migrations';

export class Migration0017Rosters extends Migration {
  override up(): void {
    this.addSql(`
      create view held_seats as
      select e.id as enrollment_id, e.class_id, e.learner_id, e.status, c.ended_at is null as is_live
      from enrollments e left join classes c on c.id = e.class_id
      where e.status in ('offered', 'enrolled');

      create view class_seats as
      select c.id as class_id, seats.enrolled, seats.offered, seats.waitlisted,
        c.total_spots - seats.enrolled - seats.offered as spots_left,
        case when c.status = 'active' and seats.enrolled + seats.offered >= c.total_spots then 'full' else c.status end as status
      from classes c left join lateral (
        select count(*) filter (where status = 'enrolled')::int as enrolled,
          count(*) filter (where status = 'offered')::int as offered,
          count(*) filter (where status = 'waitlisted')::int as waitlisted
        from enrollments where class_id = c.id and status in ('waitlisted', 'offered', 'enrolled')
      ) as seats on true;

      create view lesson_roster as
      select l.id as lesson_id, l.class_id, l.starts_at, l.ends_at, l.cancelled_by is not null as is_cancelled,
        e.learner_id, e.id as enrollment_id, a.status as mark, a.status is not distinct from 'excused' as is_on_leave
      from lessons l
      join enrollments e on e.class_id = l.class_id and e.enrolled_at < l.ends_at
        and (e.ended_at is null or e.ended_at > l.starts_at and not exists (
          select from enrollments again
          where again.learner_id = e.learner_id and again.class_id = e.class_id and again.id <> e.id
            and again.enrolled_at >= e.ended_at and again.enrolled_at < l.ends_at
        ))
      left join attendance a on a.lesson_id = l.id and a.learner_id = e.learner_id
      union all
      select l.id, l.class_id, l.starts_at, l.ends_at, l.cancelled_by is not null, a.learner_id, null::uuid, a.status, false
      from attendance a join lessons l on l.id = a.lesson_id
      where a.status <> 'excused' and not exists (
        select from enrollments e
        where e.learner_id = a.learner_id and e.class_id = l.class_id and e.enrolled_at < l.ends_at
          and (e.ended_at is null or e.ended_at > l.starts_at)
      );
    `);
  }
}
