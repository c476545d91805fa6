import { Migration } from '@mikro-orm/migrations';

export class Migration0038SecondFactor extends Migration {
  override up(): void {
    this.addSql(`
      alter table users add column second_factor jsonb, add column pending_secret text;
      alter table users add column has_second_factor boolean not null generated always as (second_factor is not null) stored;

      alter table login_sessions
        add column id uuid not null default gen_random_uuid(),
        add column device text not null default '',
        add column last_seen_at timestamptz not null default now();
      update login_sessions set last_seen_at = expires_at - interval '720 hours';
    `);
  }
}
