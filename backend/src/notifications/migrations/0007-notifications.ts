import { Migration } from '@mikro-orm/migrations';

export class Migration0007Notifications extends Migration {
  override up(): void {
    this.addSql(`
      create table emails (
        id uuid primary key default gen_random_uuid(),
        position bigserial,
        key text not null constraint emails_key_unique unique,
        kind text not null,
        audience text not null check (audience in ('account', 'tutor', 'applicant', 'school')),
        to_name text not null,
        to_address text not null,
        message_id text not null,
        user_id uuid,
        learner_id uuid,
        class_id uuid,
        enrollment_id uuid,
        availability_request_id uuid,
        tutor_id uuid,
        application_id uuid,
        facts jsonb not null,
        secret uuid not null default gen_random_uuid(),
        status text not null default 'queued'
          check (status in ('queued', 'held', 'retrying', 'sent', 'failed', 'skipped')),
        attempts int not null default 0,
        manual_retries int not null default 0,
        last_error text,
        subject text,
        letter jsonb,
        is_in_inbox boolean not null default false,
        created_at timestamptz not null,
        queued_at timestamptz not null,
        sent_at timestamptz
      );
      create index emails_by_time on emails (created_at, position);
      create index emails_by_user on emails (user_id) where user_id is not null;
      create index emails_by_class on emails (class_id) where class_id is not null;
      create index emails_spanning_classes on emails (created_at) where class_id is null and (facts -> 'classIds') is not null;
      create index emails_with_letter on emails (created_at) where letter is not null;
      create index emails_by_tutor on emails (tutor_id) where tutor_id is not null;
      create index emails_by_application on emails (application_id) where application_id is not null;
      create index emails_not_sent on emails (status, created_at) where status <> 'sent';

      create table class_messages (
        id uuid primary key default gen_random_uuid(),
        class_id uuid not null constraint class_messages_class_id_foreign references classes on delete cascade,
        subject text not null,
        message text not null,
        families int not null,
        created_at timestamptz not null
      );
      create index class_messages_by_class on class_messages (class_id);

      create table reminder_progress (is_only_row boolean primary key, checked_until timestamptz not null);
    `);
  }
}
