import { Migration } from '@mikro-orm/migrations';

export class Migration0024TutorGrids extends Migration {
  override up(): void {
    this.addSql(`
      alter table tutors add column grid_last_minute int not null default 1200;
      alter table applications add column grid_last_minute int not null default 1200;
    `);
  }
}
