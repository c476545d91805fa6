import { Migration } from '@mikro-orm/migrations';

export class Migration0005Lessons extends Migration {
  override up(): void {
    this.addSql(`
      create extension if not exists btree_gist;

      create table closures (
        id uuid primary key default gen_random_uuid(),
        name text not null,
        starts_at timestamptz not null,
        ends_at timestamptz not null,
        first_date date,
        last_date date,
        created_at timestamptz not null,
        constraint closures_in_order check (starts_at < ends_at)
      );

      create table closure_opt_outs (
        closure_id uuid
          constraint closure_opt_outs_closure_id_foreign references closures on update cascade on delete cascade,
        class_id uuid
          constraint closure_opt_outs_class_id_foreign references classes on update cascade on delete cascade,
        primary key (closure_id, class_id)
      );

      create table lessons (
        id uuid primary key default gen_random_uuid(),
        class_id uuid not null constraint lessons_class_id_foreign references classes on delete cascade,
        week date,
        starts_at timestamptz not null,
        ends_at timestamptz not null,
        tutor_id uuid constraint lessons_tutor_id_foreign references tutors on delete set null,
        cancelled_by text check (cancelled_by in ('staff', 'closure', 'timetable')),
        closure_id uuid constraint lessons_closure_id_foreign references closures on delete set null,
        moved_from timestamptz,
        has_substitute boolean not null default false,
        despite_closures text[],
        note text,
        sequence int not null default 0,
        changed_at timestamptz not null,
        constraint lessons_one_per_week unique (class_id, week),
        constraint lessons_in_order check (starts_at < ends_at),
        constraint lessons_tutor_is_free exclude using gist (tutor_id with =, tstzrange(starts_at, ends_at) with &&)
          where (tutor_id is not null and cancelled_by is null)
      );
      create index lessons_by_start on lessons (starts_at);
      create index lessons_by_class on lessons (class_id, starts_at);
      create index lessons_by_tutor on lessons (tutor_id, starts_at);
      create index lessons_by_closure on lessons (closure_id);

      create table attendance (
        lesson_id uuid constraint attendance_lesson_id_foreign references lessons on update cascade on delete cascade,
        learner_id uuid constraint attendance_learner_id_foreign references learners on update cascade on delete cascade,
        status text not null check (status in ('present', 'late', 'absent', 'excused')),
        primary key (lesson_id, learner_id)
      );
      create index attendance_by_learner on attendance (learner_id);

      create table calendar_feeds (
        token text primary key,
        user_id uuid constraint calendar_feeds_user_id_foreign references users on delete cascade,
        tutor_id uuid constraint calendar_feeds_tutor_id_foreign references tutors on delete cascade,
        constraint calendar_feeds_one_per_user unique (user_id),
        constraint calendar_feeds_one_per_tutor unique (tutor_id),
        constraint calendar_feeds_one_owner check (num_nonnulls(user_id, tutor_id) = 1)
      );
    `);
  }
}
