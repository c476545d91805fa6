import { Migration } from '@mikro-orm/migrations';

export class Migration0028Contacts extends Migration {
  override up(): void {
    this.addSql(`
      alter table users
        add column whatsapp_consent boolean not null default false,
        add column guardian jsonb,
        add column is_phone_recorded boolean not null default false;

      -- Only staff can have written the number of an account that nobody has ever logged in to.
      update users set is_phone_recorded = true
      where phone <> '' and password_hash is null and not exists (
        select from events where user_id = users.id and name in ('account.registered', 'account.password_changed')
      );
      alter table users add column takes_login_links boolean not null generated always as (
        is_phone_recorded and is_invited and password_hash is null and role = 'student'
      ) stored;
      create index users_by_phone on users (phone);
      create index users_phone_only on users (id) where takes_login_links and email = '';

      alter table login_sessions add column link_used_at timestamptz;
      alter table account_links
        drop constraint account_links_purpose_check,
        add constraint account_links_purpose_check check (purpose in ('reset', 'claim', 'confirm_email', 'setup', 'login'));
    `);
  }
}
