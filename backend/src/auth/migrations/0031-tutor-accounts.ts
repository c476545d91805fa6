import { Migration } from '@mikro-orm/migrations';

export class Migration0031TutorAccounts extends Migration {
  override up(): void {
    this.addSql(`
      alter table users add column is_tutor boolean not null default false, drop column takes_login_links;
      alter table users add column takes_login_links boolean not null generated always as (
        is_phone_recorded and is_invited and password_hash is null and role = 'student' and not is_tutor
      ) stored;
      create index users_phone_only on users (id) where takes_login_links and email = '';
    `);
  }
}
