import { Migration } from '@mikro-orm/migrations';

export class Migration0001Platform extends Migration {
  override up(): void {
    this.addSql(`
      create table events (
        id bigserial primary key,
        name text not null,
        payload jsonb not null,
        user_id uuid,
        learner_id uuid,
        class_id uuid,
        actor_id uuid,
        occurred_at timestamptz not null
      );
      create index events_by_user on events (user_id) where user_id is not null;
      create index events_by_learner on events (learner_id) where learner_id is not null;
      create index events_by_class on events (class_id) where class_id is not null;

      create table outbox (
        id uuid primary key default gen_random_uuid(),
        handler text not null,
        queue text not null,
        event_id bigint,
        subject_id uuid,
        request_id text,
        relay_at timestamptz not null,
        relays int not null default 0,
        failures int not null default 0,
        created_at timestamptz not null default now()
      );
      create index outbox_by_relay_at on outbox (relay_at);

      create table sweeps (name text primary key, finished_at timestamptz not null);
      create table settings (name text primary key, value jsonb not null);
      create table rate_limits (key text primary key, hits int not null, ends_at timestamptz not null);
    `);
  }
}
