import { Migration } from '@mikro-orm/migrations';

export class Migration0009Reports extends Migration {
  override up(): void {
    this.addSql(`
      create table tallies (name text primary key, counts jsonb not null, stamp text not null, taken_at timestamptz not null);
    `);
  }
}
