import { Migration } from '@mikro-orm/migrations';

export class Migration0025Timetable extends Migration {
  override up(): void {
    this.addSql(`
      create table rooms (
        id uuid primary key default gen_random_uuid(),
        name text not null,
        address text,
        capacity int,
        is_active boolean not null default true,
        version int not null default 1
      );
      create table levels (
        id uuid primary key default gen_random_uuid(),
        class_type_id uuid not null constraint levels_class_type_id_foreign references class_types on delete cascade,
        name text not null,
        age_bands text[] not null,
        position int not null,
        constraint levels_one_name unique (class_type_id, name)
      );
      create table terms (
        id uuid primary key default gen_random_uuid(),
        name text not null,
        first_date date not null,
        last_date date not null,
        constraint terms_dates_in_order check (first_date <= last_date)
      );
      alter table class_types add column needs_room boolean not null default false;
      alter table closures add column spares_online boolean not null default false;

      drop view class_overlaps, lessons_on_unplanned_weeks;
      alter table classes
        add column name text,
        add column meetings jsonb,
        add column room_id uuid constraint classes_room_id_foreign references rooms,
        add column visibility text not null default 'public' check (visibility in ('public', 'unlisted', 'private')),
        add column term_id uuid constraint classes_term_id_foreign references terms on delete set null,
        add column renewal text check (renewal in ('hold', 'carry')),
        add column hold_until date;
      update classes
      set meetings = jsonb_build_array(jsonb_build_object('key', 0, 'weekday', weekday, 'startMinute', start_minute));
      alter table classes alter column meetings set not null, drop column weekday, drop column start_minute;
      alter table classes
        add column weekday int not null generated always as ((meetings -> 0 ->> 'weekday')::int) stored,
        add column start_minute int not null generated always as ((meetings -> 0 ->> 'startMinute')::int) stored,
        add constraint classes_weekday check (weekday >= 1 and weekday <= 7),
        add constraint classes_within_day
          check (start_minute >= 0 and lesson_minutes > 0 and start_minute + lesson_minutes <= 1440);
      create index classes_by_schedule on classes (weekday, start_minute, id);
      create index classes_live_first on classes ((ended_at is not null), weekday, start_minute, id);
      create index classes_by_room on classes (room_id);
      create index classes_by_term on classes (term_id);
      drop index classes_listed_until;
      create index classes_listed_until on classes ((coalesce(ended_at, 'infinity'))) include (ended_at)
        where visibility = 'public';

      -- The copies that a school has made so far become its terms.
      insert into terms (name, first_date, last_date)
      select distinct concat(first_date, ' – ', last_date), first_date, last_date from classes
      where copied_from_id is not null and first_date is not null and last_date is not null;
      update classes c set term_id = t.id,
        renewal = (select 'hold' from enrollments where class_id = c.id and source = 'renewal' limit 1)
      from terms t where c.copied_from_id is not null and (t.first_date, t.last_date) = (c.first_date, c.last_date);

      alter table lessons
        add column meeting int not null default 0,
        add column room_id uuid constraint lessons_room_id_foreign references rooms,
        add column has_own_room boolean not null default false,
        drop constraint lessons_one_per_week,
        add constraint lessons_one_per_meeting unique (class_id, week, meeting),
        add constraint lessons_room_is_free exclude using gist (room_id with =, tstzrange(starts_at, ends_at) with &&)
          where (room_id is not null and cancelled_by is null) deferrable initially deferred;
      create index lessons_by_room on lessons (room_id, starts_at) where room_id is not null;

      -- The limit is the most that a class has. Without it PostgreSQL would plan for a hundred.
      create view class_meetings as
      select c.id as class_id, m.key as meeting, m.weekday, m.start_minute, c.lesson_minutes, c.tutor_id, c.room_id,
        daterange(c.first_date, c.last_date, '[]') as dates
      from classes c, lateral (
        select key, weekday, "startMinute" as start_minute
        from jsonb_to_recordset(c.meetings) as each (key int, weekday int, "startMinute" int) limit 7
      ) as m
      where c.ended_at is null;

      create view lessons_on_unplanned_weeks as
      select l.id as lesson_id, l.class_id, l.tutor_id, l.room_id, l.starts_at, daterange(l.date, l.date, '[]') as dates,
        m.class_id as weekly_class_id, m.tutor_id as weekly_tutor_id, m.room_id as weekly_room_id, m.weekday, m.start_minute
      from lessons l join class_meetings m on m.weekday = extract(isodow from l.date)::int
        and m.start_minute < l.start_minute + extract(epoch from l.ends_at - l.starts_at) / 60
        and l.start_minute < m.start_minute + m.lesson_minutes and m.dates @> l.date
      where l.cancelled_by is null and not exists (
        select from lessons where class_id = m.class_id and week = l.date - m.weekday + 1 and meeting = m.meeting
      );

      create view class_overlaps (
        class_id, lesson_id, tutor_id, room_id, other_class_id, other_lesson_id, other_tutor_id, other_room_id,
        starts_at, dates, weekday, start_minute
      ) as
      select m.class_id, null::uuid, m.tutor_id, m.room_id, other.class_id, null::uuid, other.tutor_id, other.room_id,
        null::timestamptz, m.dates * other.dates, other.weekday, other.start_minute
      from class_meetings m join class_meetings other on other.class_id <> m.class_id and other.weekday = m.weekday
        and other.start_minute < m.start_minute + m.lesson_minutes and m.start_minute < other.start_minute + other.lesson_minutes
        and other.dates && m.dates
      union all
      select l.class_id, l.id, l.tutor_id, l.room_id, other.class_id, other.id, other.tutor_id, other.room_id,
        other.starts_at, daterange(l.date, l.date, '[]'), extract(isodow from other.date)::int, other.start_minute
      from lessons l join lessons other on other.id <> l.id and other.starts_at < l.ends_at and other.ends_at > l.starts_at
        and other.starts_at > l.starts_at - interval '1 day'
      where l.cancelled_by is null and other.cancelled_by is null
      union all
      select class_id, lesson_id, tutor_id, room_id, weekly_class_id, null, weekly_tutor_id, weekly_room_id,
        starts_at, dates, weekday, start_minute
      from lessons_on_unplanned_weeks
      union all
      select weekly_class_id, null, weekly_tutor_id, weekly_room_id, class_id, lesson_id, tutor_id, room_id,
        starts_at, dates, weekday, start_minute
      from lessons_on_unplanned_weeks;
    `);
  }
}
