import { Migration } from '@mikro-orm/migrations';

export class Migration0027RequestWishes extends Migration {
  override up(): void {
    this.addSql(`
      alter table availability_requests
        add column if_needed text[] not null default '{}',
        add column with_siblings boolean not null default false,
        add column grid_last_minute int not null default 1200,
        drop constraint availability_requests_reason_check,
        add constraint availability_requests_reason_check check (reason in (
          'too_few', 'no_shared_hour', 'no_tutor', 'no_room', 'clash', 'seats_taken', 'dismissed', 'archived', 'ready',
          'declined', 'classmate_declined'
        ));
      alter table proposals add column room_id uuid constraint proposals_room_id_foreign references rooms on delete set null;
    `);
  }
}
