import { Migration } from '@mikro-orm/migrations';

export class Migration0004Classes extends Migration {
  override up(): void {
    this.addSql(`
      create table class_types (
        id uuid primary key default gen_random_uuid(),
        name text not null,
        language text not null check (language in ('mandarin', 'cantonese')),
        category text not null default '',
        description text not null default '',
        is_active boolean not null default true,
        min_size int not null default 3,
        max_size int not null default 5,
        lesson_minutes int not null default 60,
        needs_tutor boolean not null default false,
        suitable_backgrounds text[] not null,
        position serial,
        version int not null default 1,
        constraint class_types_sizes check (min_size >= 1 and min_size <= max_size)
      );
      insert into class_types (name, language, suitable_backgrounds)
      values ('Mandarin', 'mandarin', '{}'), ('Cantonese', 'cantonese', '{}');

      create table classes (
        id uuid primary key default gen_random_uuid(),
        class_type_id uuid not null constraint classes_class_type_id_foreign references class_types,
        weekday int not null,
        start_minute int not null,
        lesson_minutes int not null,
        total_spots int not null,
        status text not null check (status in ('active', 'pending', 'cancelled', 'completed')),
        track text,
        tutor_id uuid constraint classes_tutor_id_foreign references tutors on delete set null,
        first_date date,
        last_date date,
        meeting_link text,
        fee_note text,
        cancel_reason text check (cancel_reason in (
          'Insufficient enrollment', 'Instructor unavailable', 'Scheduling conflict', 'Technical issues', 'Other'
        )),
        copied_from_id uuid,
        created_at timestamptz not null,
        ended_at timestamptz,
        version int not null default 1,
        constraint classes_weekday check (weekday >= 1 and weekday <= 7),
        constraint classes_within_day
          check (start_minute >= 0 and lesson_minutes > 0 and start_minute + lesson_minutes <= 1440),
        constraint classes_has_spots check (total_spots >= 1),
        constraint classes_dates_in_order check (first_date <= last_date)
      );
      create index classes_by_type on classes (class_type_id);
      create index classes_by_tutor on classes (tutor_id);
      create index classes_by_end on classes (ended_at);
      create index classes_by_schedule on classes (weekday, start_minute, id);
      create index classes_live_first on classes ((ended_at is not null), weekday, start_minute, id);

      create table enrollments (
        id uuid primary key default gen_random_uuid(),
        class_id uuid not null constraint enrollments_class_id_foreign references classes,
        learner_id uuid not null constraint enrollments_learner_id_foreign references learners,
        status text not null
          check (status in ('waitlisted', 'offered', 'enrolled', 'left', 'declined', 'expired', 'cancelled')),
        source text not null check (source in ('direct', 'waitlist', 'proposal', 'staff', 'import', 'renewal')),
        place bigserial,
        created_at timestamptz not null,
        offered_at timestamptz,
        offer_expires_at timestamptz,
        enrolled_at timestamptz,
        ended_at timestamptz
      );
      create unique index enrollments_one_live on enrollments (learner_id, class_id) where ended_at is null;
      create index enrollments_by_learner on enrollments (learner_id);
      create index enrollments_by_class on enrollments (class_id, status, place);
      create index enrollments_open_offers on enrollments (offer_expires_at) where status = 'offered';
      create index enrollments_waiting on enrollments (class_id) where status = 'waitlisted';

      -- The backstop behind the services' own checks. It takes the class's lock itself, so it holds for any writer.
      create function enforce_capacity() returns trigger language plpgsql as $$
      declare
        checked uuid;
        spots int;
      begin
        if tg_table_name = 'classes' then checked := new.id; else checked := new.class_id; end if;
        select total_spots into spots from classes where id = checked for no key update;
        if (select count(*) from enrollments where class_id = checked and status in ('offered', 'enrolled')) > spots then
          raise check_violation using message = 'more seats taken than the class has', constraint = 'enforce_capacity';
        end if;
        return null;
      end $$;
      create trigger enforce_capacity after insert or update of status, class_id on enrollments
        for each row when (new.status in ('offered', 'enrolled')) execute function enforce_capacity();
      create trigger enforce_capacity after update of total_spots on classes
        for each row execute function enforce_capacity();
    `);
  }
}
