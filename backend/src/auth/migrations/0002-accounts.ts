import { Migration } from '@mikro-orm/migrations';

export class Migration0002Accounts extends Migration {
  override up(): void {
    this.addSql(`
      create table users (
        id uuid primary key default gen_random_uuid(),
        email text not null constraint users_email_unique unique,
        pending_email text,
        email_confirmed_at timestamptz,
        name text not null,
        phone text not null default '',
        password_hash text,
        role text not null default 'student' check (role in ('student', 'admin', 'ops')),
        prefs jsonb not null default '{}',
        is_contactable boolean not null default true,
        created_at timestamptz not null,
        closed_at timestamptz
      );
      create index users_staff on users (role) where role <> 'student';
      create index users_uninvited on users (created_at) where not is_contactable and closed_at is null;

      create table learners (
        id uuid primary key default gen_random_uuid(),
        user_id uuid not null constraint learners_user_id_foreign references users,
        name text not null,
        age_band text not null default 'adult' check (age_band in ('kindergarten', 'primary', 'secondary', 'adult')),
        is_holder boolean not null default false,
        created_at timestamptz not null
      );
      create index learners_by_user on learners (user_id);
      create index learners_by_arrival on learners (created_at, id);
      create index learners_by_name on learners (name, id);
      create unique index learners_one_holder on learners (user_id) where is_holder;

      create table login_sessions (
        token_hash text primary key,
        user_id uuid not null constraint login_sessions_user_id_foreign references users,
        expires_at timestamptz not null
      );
      create index login_sessions_by_user on login_sessions (user_id);

      create table account_links (
        token_hash text primary key,
        purpose text not null check (purpose in ('reset', 'claim', 'confirm_email', 'setup')),
        user_id uuid constraint account_links_user_id_foreign references users on delete set null,
        email text,
        expires_at timestamptz not null
      );
      create index account_links_by_user on account_links (user_id);
    `);
  }
}
