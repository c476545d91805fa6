import { Migration } from '@mikro-orm/migrations';

export class Migration0013JobErrors extends Migration {
  override up(): void {
    this.addSql(`
      alter table outbox add errors int not null default 0;
      alter table sweeps add errors int not null default 0, alter finished_at drop not null;
    `);
  }
}
