import { Migration } from '@mikro-orm/migrations';
import { fillSearchKeys } from '../../platform/names.ts';

export class Migration0015Families extends Migration {
  override async up(): Promise<void> {
    await this.execute(`
      alter table users rename column is_contactable to is_invited;
      alter table users
        drop constraint users_role_check,
        add constraint users_role_check check (role in ('student', 'admin', 'desk', 'ops')),
        drop constraint users_email_unique,
        alter column email set default '',
        add column search_key text not null default '',
        add column has_password boolean not null generated always as (password_hash is not null) stored,
        add column is_closed boolean not null generated always as (closed_at is not null) stored,
        add column has_address boolean not null generated always as (email <> '' and closed_at is null) stored,
        add column gets_mail boolean not null generated always as (is_invited and email <> '' and closed_at is null) stored;
      create unique index users_email_unique on users (email) where email <> '';

      alter table learners add column search_key text not null default '', add column alert text not null default '';

      create table learner_notes (
        id uuid primary key default gen_random_uuid(),
        learner_id uuid not null constraint learner_notes_learner_id_foreign references learners on delete cascade,
        text text not null,
        author_id uuid constraint learner_notes_author_id_foreign references users on delete set null,
        created_at timestamptz not null
      );
      create index learner_notes_by_learner on learner_notes (learner_id);
    `);
    await fillSearchKeys(this, 'users', 'name');
    await fillSearchKeys(this, 'learners', 'name');
  }
}
