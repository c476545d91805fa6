import { Migration } from '@mikro-orm/migrations';

export class Migration0006Availability extends Migration {
  override up(): void {
    this.addSql(`
      create table availability_requests (
        id uuid primary key default gen_random_uuid(),
        learner_id uuid not null constraint availability_requests_learner_id_foreign references learners on delete cascade,
        class_type_id uuid not null constraint availability_requests_class_type_id_foreign references class_types,
        track text not null,
        marks text[] not null,
        state text not null check (state in ('open', 'paused', 'withdrawn', 'fulfilled')),
        earlier_enrollments uuid[] not null,
        forgiven_expiries int not null default 0,
        reason text check (reason in (
          'too_few', 'no_shared_hour', 'no_tutor', 'clash', 'seats_taken', 'dismissed', 'archived', 'ready'
        )),
        submitted_at timestamptz not null,
        long_wait_told_at timestamptz,
        closed_at timestamptz
      );
      create unique index requests_one_open on availability_requests (learner_id, class_type_id) where closed_at is null;
      create index requests_by_learner on availability_requests (learner_id);
      create index requests_open on availability_requests (class_type_id, track) where state = 'open';

      create table proposals (
        id uuid primary key default gen_random_uuid(),
        kind text not null check (kind in ('new_class', 'existing_class')),
        status text not null check (status in ('open', 'approved', 'dismissed', 'superseded')),
        class_type_id uuid not null constraint proposals_class_type_id_foreign references class_types on delete cascade,
        track text not null,
        weekday int not null,
        start_minute int not null,
        tutor_id uuid constraint proposals_tutor_id_foreign references tutors on delete set null,
        class_id uuid constraint proposals_class_id_foreign references classes on delete cascade,
        total_spots int,
        is_edited boolean not null default false,
        inputs text,
        created_at timestamptz not null,
        closed_at timestamptz,
        version int not null default 1
      );
      create index proposals_by_status on proposals (status);
      create index proposals_by_class on proposals (class_id);

      create table proposal_members (
        proposal_id uuid not null
          constraint proposal_members_proposal_id_foreign references proposals on update cascade on delete cascade,
        request_id uuid not null
          constraint proposal_members_request_id_foreign references availability_requests on update cascade on delete cascade,
        state text not null check (state in ('proposed', 'dropped', 'removed', 'closed')),
        primary key (proposal_id, request_id)
      );
      create unique index proposal_members_one_open on proposal_members (request_id) where state = 'proposed';
      create index proposal_members_by_request on proposal_members (request_id);

      create table matching_runs (
        id int primary key,
        fingerprint text,
        is_optimal boolean not null,
        finished_at timestamptz not null
      );

      create table near_misses (
        id uuid primary key default gen_random_uuid(),
        key text not null constraint near_misses_key_unique unique,
        rank int not null,
        finding jsonb not null,
        invited_at timestamptz
      );
    `);
  }
}
