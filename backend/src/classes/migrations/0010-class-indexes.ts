import { Migration } from '@mikro-orm/migrations';

export class Migration0010ClassIndexes extends Migration {
  override up(): void {
    this.addSql(`
      create index classes_live_by_tutor on classes (tutor_id) where ended_at is null;
      create index classes_listed_until on classes ((coalesce(ended_at, 'infinity'))) include (ended_at);
    `);
  }
}
