import { Migration } from '@mikro-orm/migrations';

export class Migration0023Changes extends Migration {
  override up(): void {
    this.addSql(`
      alter table events add column change_id uuid;
      create index events_by_change on events (change_id) where change_id is not null;
    `);
  }
}
