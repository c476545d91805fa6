import { Migration } from '@mikro-orm/migrations';

export class Migration0030Deliveries extends Migration {
  override up(): void {
    this.addSql(`
      create table announcements (
        id uuid primary key default gen_random_uuid(),
        subject text not null,
        message text not null,
        translations jsonb not null,
        narrowing jsonb not null,
        include_tutors boolean not null,
        author_id uuid,
        created_at timestamptz not null,
        withdrawn_at timestamptz
      );

      create table notices (
        id uuid primary key default gen_random_uuid(),
        position bigserial,
        kind text not null,
        audience text not null check (audience in ('account', 'tutor', 'applicant', 'school')),
        user_id uuid,
        learner_id uuid,
        class_id uuid,
        tutor_id uuid,
        application_id uuid,
        announcement_id uuid,
        created_at timestamptz not null
      );
      insert into notices (id, kind, audience, user_id, learner_id, class_id, tutor_id, application_id, created_at)
      select id, kind, audience, user_id, learner_id, class_id, tutor_id, application_id, created_at
      from emails order by position;
      create index notices_by_time on notices (created_at, position);
      create index notices_by_user on notices (user_id) where user_id is not null;
      create index notices_by_tutor on notices (tutor_id) where tutor_id is not null;
      create index notices_by_application on notices (application_id) where application_id is not null;
      create index notices_by_announcement on notices (announcement_id) where announcement_id is not null;

      alter table notice_parts drop constraint notice_parts_email_id_foreign, add column announcement_id uuid;
      alter table notice_parts rename column email_id to notice_id;
      alter table notice_parts add constraint notice_parts_notice_id_foreign
        foreign key (notice_id) references notices on delete cascade deferrable initially deferred;
      alter index notice_parts_by_email rename to notice_parts_by_notice;

      alter table emails
        add column notice_id uuid,
        add column is_copy boolean not null default false,
        drop column kind, drop column audience, drop column user_id, drop column learner_id, drop column class_id,
        drop column tutor_id, drop column application_id;
      update emails set notice_id = id;
      alter table emails
        alter column notice_id set not null,
        add constraint emails_notice_id_foreign foreign key (notice_id) references notices on delete cascade,
        add constraint emails_one_each unique (notice_id, is_copy);

      create table whatsapp_messages (
        id uuid primary key default gen_random_uuid(),
        notice_id uuid constraint whatsapp_messages_notice_id_foreign references notices on delete cascade,
        is_copy boolean not null default false,
        phone text not null,
        status text not null default 'queued' check (
          status in ('queued', 'held', 'retrying', 'sending', 'sent', 'delivered', 'read', 'failed', 'skipped')
        ),
        template text,
        language text,
        words text,
        attempts int not null default 0,
        meta_id text,
        failure text,
        last_error text,
        queued_at timestamptz not null,
        tried_at timestamptz,
        sent_at timestamptz,
        constraint whatsapp_messages_one_each unique (notice_id, is_copy)
      );
      create index whatsapp_messages_by_meta_id on whatsapp_messages (meta_id);
      create index whatsapp_messages_by_attempt on whatsapp_messages (tried_at);
      create index whatsapp_messages_untried on whatsapp_messages (status) where tried_at is null;

      create table whatsapp_replies (
        id uuid primary key default gen_random_uuid(),
        meta_id text not null constraint whatsapp_replies_meta_id_unique unique,
        phone text not null,
        profile_name text not null,
        user_id uuid,
        tutor_id uuid,
        type text not null,
        text text not null,
        is_stop boolean not null,
        received_at timestamptz not null,
        done_by_id uuid,
        done_at timestamptz
      );

      create table staff_deliveries (
        id uuid primary key default gen_random_uuid(),
        notice_id uuid not null
          constraint staff_deliveries_notice_id_foreign references notices on delete cascade
          constraint staff_deliveries_notice_id_unique unique,
        status text not null default 'open' check (status in ('open', 'done', 'skipped')),
        due_at timestamptz,
        words text,
        opened_by_id uuid,
        opened_at timestamptz,
        done_by_id uuid,
        done_at timestamptz
      );
      create index staff_deliveries_open on staff_deliveries (notice_id) where status = 'open';

      create view deliveries as
      select id, notice_id, 'email' as channel, is_copy, status,
        case
          when status = 'sent' then case when is_in_inbox then 'in_inbox' else 'told' end
          when status in ('failed', 'skipped') then status
          else 'on_its_way'
        end as state,
        to_address as sent_to, subject as summary, last_error as failure, sent_at as told_at, null::uuid as told_by_id
      from emails
      union all
      select id, notice_id, 'whatsapp', is_copy, status,
        case
          when status in ('sent', 'delivered', 'read') then 'told'
          when status in ('failed', 'skipped') then status
          else 'on_its_way'
        end,
        phone, words, failure, sent_at, null
      from whatsapp_messages
      union all
      select id, notice_id, 'staff', false, status,
        case status when 'done' then 'told' when 'open' then 'to_tell' else status end,
        '', words, null, done_at, done_by_id
      from staff_deliveries;

      create view notice_states as
      select n.id as notice_id, coalesce((
        select state from deliveries d where d.notice_id = n.id and not d.is_copy
        order by array_position(array['told', 'in_inbox', 'to_tell', 'on_its_way', 'skipped', 'failed'], state)
        limit 1
      ), 'failed') as state
      from notices n;

      create view whatsapp_problems as
      select m.id, m.template, m.language, m.failure, m.last_error, m.tried_at
      from whatsapp_messages m
      where m.status = 'failed' and m.failure in ('account_refused', 'template_refused') and not exists (
        select from whatsapp_messages later
        where later.tried_at > m.tried_at and later.status in ('sent', 'delivered', 'read')
          and (m.failure = 'account_refused' or (later.template, later.language) = (m.template, m.language))
      );
    `);
  }
}
