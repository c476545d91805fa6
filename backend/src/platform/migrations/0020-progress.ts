import { Migration } from '@mikro-orm/migrations';

export class Migration0020Progress extends Migration {
  override up(): void {
    this.addSql(`
      alter table running_imports rename to running_actions;
      alter index running_imports_pkey rename to running_actions_pkey;
    `);
  }
}
