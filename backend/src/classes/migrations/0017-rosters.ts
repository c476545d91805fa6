import { Migration } from '@mikro-orm/migrations';

export class Migration0017Rosters extends Migration {
  override up(): void {
    this.addSql(`
      alter table lessons add column date date, add column start_minute int;
      update lessons set (date, start_minute) = (
        select local::date, extract(hour from local) * 60 + extract(minute from local)
        from timezone(coalesce((select value #>> '{}' from settings where name = 'timeZone'), 'Asia/Hong_Kong'), starts_at) as local
      );
      alter table lessons alter column date set not null, alter column start_minute set not null,
        drop constraint lessons_tutor_is_free,
        add constraint lessons_tutor_is_free exclude using gist (tutor_id with =, tstzrange(starts_at, ends_at) with &&)
          where (tutor_id is not null and cancelled_by is null) deferrable initially deferred;

      alter table enrollments add column offer_minutes int;
      create index classes_by_predecessor on classes (copied_from_id) where copied_from_id is not null;

      create view next_term_classes as
      select c.id as class_id from classes c join classes predecessor on predecessor.id = c.copied_from_id
      where predecessor.ended_at is null;

      create view lessons_on_unplanned_weeks as
      select l.id as lesson_id, l.class_id, l.tutor_id, l.starts_at, c.id as weekly_class_id, c.tutor_id as weekly_tutor_id
      from lessons l join classes c on c.ended_at is null and c.weekday = extract(isodow from l.date)::int
        and c.start_minute < l.start_minute + extract(epoch from l.ends_at - l.starts_at) / 60
        and l.start_minute < c.start_minute + c.lesson_minutes
        and daterange(c.first_date, c.last_date, '[]') @> l.date
      where l.cancelled_by is null and not exists (select from lessons where class_id = c.id and week = l.date - c.weekday + 1);

      create view class_overlaps (class_id, lesson_id, tutor_id, other_class_id, other_lesson_id, other_tutor_id, starts_at) as
      select c.id, null::uuid, c.tutor_id, other.id, null::uuid, other.tutor_id, null::timestamptz
      from classes c join classes other on other.id <> c.id and other.weekday = c.weekday
        and other.start_minute < c.start_minute + c.lesson_minutes and c.start_minute < other.start_minute + other.lesson_minutes
        and daterange(other.first_date, other.last_date, '[]') && daterange(c.first_date, c.last_date, '[]')
      where c.ended_at is null and other.ended_at is null
      union all
      select l.class_id, l.id, l.tutor_id, other.class_id, other.id, other.tutor_id, other.starts_at
      from lessons l join lessons other on other.id <> l.id and other.starts_at < l.ends_at and other.ends_at > l.starts_at
        and other.starts_at > l.starts_at - interval '1 day'
      where l.cancelled_by is null and other.cancelled_by is null
      union all
      select class_id, lesson_id, tutor_id, weekly_class_id, null, weekly_tutor_id, starts_at from lessons_on_unplanned_weeks
      union all
      select weekly_class_id, null, weekly_tutor_id, class_id, lesson_id, tutor_id, starts_at from lessons_on_unplanned_weeks;

      create view held_seats as
      select e.id as enrollment_id, e.class_id, e.learner_id, e.status, c.ended_at is null as is_live
      from enrollments e left join classes c on c.id = e.class_id
      where e.status in ('offered', 'enrolled');

      create view class_seats as
      select c.id as class_id, seats.enrolled, seats.offered, seats.waitlisted,
        c.total_spots - seats.enrolled - seats.offered as spots_left,
        least((select min_size from class_types where id = c.class_type_id), c.total_spots) as min_size,
        case when c.status = 'active' and seats.enrolled + seats.offered >= c.total_spots then 'full' else c.status end as status,
        case when c.last_date is null or c.status = 'pending' then 'infinity' else coalesce(
          (select max(starts_at) from lessons where class_id = c.id and cancelled_by is null), '-infinity'
        ) end as open_until
      from classes c left join lateral (
        select count(*) filter (where status = 'enrolled')::int as enrolled,
          count(*) filter (where status = 'offered')::int as offered,
          count(*) filter (where status = 'waitlisted')::int as waitlisted
        from enrollments where class_id = c.id and status in ('waitlisted', 'offered', 'enrolled')
      ) as seats on true;

      -- In PL/pgSQL, so that the statement which claims a seat does not set all of this up for a learner who has no other.
      create function clashing_class_id(wanted uuid, learner uuid, since timestamptz) returns uuid stable language plpgsql as $$
      declare
        held uuid;
      begin
        for held in select class_id from held_seats where learner_id = learner and is_live and class_id <> wanted loop
          perform from class_overlaps
          where class_id = wanted and other_class_id = held and (starts_at is null or starts_at > since) limit 1;
          if found then return held; end if;
        end loop;
        return null;
      end $$;

      create view lesson_roster as
      select l.id as lesson_id, l.class_id, l.starts_at, l.ends_at, l.cancelled_by is not null as is_cancelled,
        e.learner_id, e.id as enrollment_id, a.status as mark, a.status is not distinct from 'excused' as is_on_leave
      from lessons l
      join enrollments e on e.class_id = l.class_id and e.enrolled_at < l.ends_at
        and (e.ended_at is null or e.ended_at > l.starts_at and not exists (
          select from enrollments again
          where again.learner_id = e.learner_id and again.class_id = e.class_id and again.id <> e.id
            and again.enrolled_at < l.ends_at
            and (again.ended_at is null or again.ended_at > l.starts_at and again.place > e.place)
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
