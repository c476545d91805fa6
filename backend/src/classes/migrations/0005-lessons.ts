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
        is_moved boolean not null default false,
        has_substitute boolean not null default false,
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
    `);
  }
}
