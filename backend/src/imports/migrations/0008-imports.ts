import { Migration } from '@mikro-orm/migrations';

export class Migration0008Imports extends Migration {
  override up(): void {
    this.addSql(`
      create table running_imports (
        id uuid primary key,
        stage text not null,
        done int not null,
        total int not null,
        started_at timestamptz not null
      );
    `);
  }
}
