import { Migration } from '@mikro-orm/migrations';

/** Whether enrollment `e` puts its learner in lesson `l`. */
function covers(e: string): string {
  return `${e}.class_id = l.class_id and ${e}.enrolled_at is not null
    and coalesce(${e}.starts_on <= l.date, ${e}.enrolled_at < l.ends_at)
    and (${e}.ends_on is null or ${e}.ends_on >= l.date) and (${e}.ended_at is null or ${e}.ended_at > l.starts_at)`;
}

export class Migration0026SeatDates extends Migration {
  override up(): void {
    this.addSql(`
      alter table enrollments
        add column starts_on date,
        add column ends_on date,
        add column date_edits int not null default 0,
        add column held_until timestamptz,
        add column moved_from_id uuid,
        add constraint enrollments_dates_in_order check (starts_on <= ends_on);
      drop index enrollments_by_class;
      create index enrollments_by_class on enrollments (class_id, status, place, ends_on);
      create index enrollments_ending on enrollments (ends_on) where status = 'enrolled' and ends_on is not null;

      create or replace view held_seats as
      select e.id as enrollment_id, e.class_id, e.learner_id, e.status, c.ended_at is null as is_live,
        daterange(e.starts_on, e.ends_on, '[]') as dates
      from enrollments e left join classes c on c.id = e.class_id
      where e.status in ('offered', 'enrolled');

      create view seat_spans as
      select id as enrollment_id, class_id, status in ('offered', 'enrolled') as is_held,
        coalesce(starts_on, timezone(zone, coalesce(enrolled_at, offered_at))::date) as first_day,
        coalesce(ends_on, timezone(zone, ended_at)::date - 1) as last_day
      from enrollments, coalesce((select value #>> '{}' from settings where name = 'timeZone'), 'Asia/Hong_Kong') as zone
      where status = 'offered' or enrolled_at is not null;

      -- The most seats taken on any one of some days. Without a first day, those that are still held, whenever they are.
      create function seats_taken(class uuid, since date, until date) returns int stable language plpgsql as $$
      begin
        return (
          with spans as (select * from seat_spans where class_id = class and (is_held or since is not null))
          select coalesce(max((select count(*) from spans where first_day <= day and coalesce(last_day >= day, true))), 0)
          from (select greatest(first_day, since) as day from spans) as days
          where coalesce(day <= until, true)
        );
      end $$;

      create function next_spot_on(class classes) returns date stable language plpgsql as $$
      begin
        return (
          select min(ends_on + 1) from enrollments e
          where class_id = class.id and status in ('offered', 'enrolled') and ends_on is not null
            and seats_taken(class.id, ends_on + 1, null) < class.total_spots
            and (class.last_date is null
              or exists (select from lessons where class_id = class.id and date > e.ends_on and cancelled_by is null))
        );
      end $$;

      drop view class_seats;
      create view class_seats as
      select c.id as class_id, least(seats.enrolled, seats.taken) as enrolled, seats.offered, seats.waitlisted, seats.taken,
        c.total_spots - seats.taken as spots_left,
        case when seats.ending > 0 and seats.taken >= c.total_spots then
          (select next_spot_on(classes) from classes where id = c.id)
        end as next_spot_on,
        least((select min_size from class_types where id = c.class_type_id), c.total_spots) as min_size,
        case when c.status = 'active' and seats.taken >= c.total_spots then 'full' else c.status end as status,
        case when c.last_date is null or c.status = 'pending' then 'infinity' else coalesce(
          (select max(starts_at) from lessons where class_id = c.id and cancelled_by is null), '-infinity'
        ) end as open_until
      from classes c left join lateral (
        select count(*) filter (where status = 'enrolled')::int as enrolled,
          count(*) filter (where status = 'offered')::int as offered,
          count(*) filter (where status = 'waitlisted')::int as waitlisted,
          count(ends_on) as ending,
          -- Seats that do not end are all taken at once in the end, so they need only be counted.
          case when count(ends_on) = 0 then count(*) filter (where status <> 'waitlisted')::int
            else seats_taken(c.id, null, null) end as taken
        from enrollments where class_id = c.id and status in ('waitlisted', 'offered', 'enrolled')
      ) as seats on true;

      create or replace function enforce_capacity() returns trigger language plpgsql as $$
      declare
        checked uuid;
        spots int;
      begin
        if tg_table_name = 'classes' then checked := new.id; else checked := new.class_id; end if;
        select total_spots into spots from classes where id = checked for no key update;
        if (select count(*) from enrollments where class_id = checked and status in ('offered', 'enrolled')) <= spots then
          return null;
        end if;
        if (select spots_left from class_seats where class_id = checked) < 0 then
          raise check_violation using message = 'more seats taken than the class has', constraint = 'enforce_capacity';
        end if;
        return null;
      end $$;
      drop trigger enforce_capacity on enrollments;
      create trigger enforce_capacity after insert or update of status, class_id, starts_on, ends_on on enrollments
        for each row when (new.status in ('offered', 'enrolled')) execute function enforce_capacity();

      -- In PL/pgSQL, so that the statement which claims a seat does not set all of this up for a learner who has no other.
      drop function clashing_class_id;
      create function clashing_class_id(wanted uuid, learner uuid, since timestamptz, days daterange default '(,)')
      returns uuid stable language plpgsql as $$
      declare
        held record;
      begin
        for held in select class_id, dates from held_seats where learner_id = learner and is_live and class_id <> wanted loop
          perform from class_overlaps
          where class_id = wanted and other_class_id = held.class_id and (starts_at is null or starts_at > since)
            and dates && (held.dates * days) limit 1;
          if found then return held.class_id; end if;
        end loop;
        return null;
      end $$;

      create or replace view lesson_roster as
      select l.id as lesson_id, l.class_id, l.starts_at, l.ends_at, l.cancelled_by is not null as is_cancelled,
        e.learner_id, e.id as enrollment_id, a.status as mark, a.status is not distinct from 'excused' as is_on_leave
      from lessons l
      join enrollments e on ${covers('e')} and (e.ended_at is null or not exists (
        select from enrollments again
        where again.learner_id = e.learner_id and again.id <> e.id and ${covers('again')}
          and (again.ended_at is null or again.place > e.place)
      ))
      left join attendance a on a.lesson_id = l.id and a.learner_id = e.learner_id
      union all
      select l.id, l.class_id, l.starts_at, l.ends_at, l.cancelled_by is not null, a.learner_id, null::uuid, a.status, false
      from attendance a join lessons l on l.id = a.lesson_id
      where a.status <> 'excused' and not exists (select from enrollments e where e.learner_id = a.learner_id and ${covers('e')});

      create view renewals as
      select c.id as class_id, c.term_id, member.learner_id, e.id as enrollment_id, e.status,
        case
          when e.status = 'enrolled' then 'yes'
          when e.status in ('declined', 'left') then 'no'
          when e.status in ('offered', 'expired') then 'silent'
          else 'no_seat'
        end as answer,
        coalesce(e.status = 'offered' and e.offer_expires_at is null, false) as is_unreached
      from classes c cross join lateral (
        select learner_id from enrollments
        where class_id = c.copied_from_id and status = 'enrolled' and coalesce(ends_on >= c.first_date, ends_on is null)
        union
        select learner_id from enrollments where class_id = c.id and source = 'renewal' and status <> 'cancelled'
      ) as member
      left join lateral (
        -- Someone who was moved to another class has renewed there.
        with recursive places as (
          select * from enrollments where class_id = c.id and learner_id = member.learner_id and status <> 'cancelled'
          union all
          select moved.* from places join enrollments moved on moved.learner_id = places.learner_id and moved.moved_from_id = places.id
        )
        select * from places order by ended_at is null desc, place desc limit 1
      ) as e on true
      where c.renewal is not null and c.status <> 'cancelled';
    `);
  }
}
