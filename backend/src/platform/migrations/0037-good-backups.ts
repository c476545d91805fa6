import { Migration } from '@mikro-orm/migrations';

export class Migration0037GoodBackups extends Migration {
  override up(): void {
    this.addSql('create table good_backups (name text primary key, made_at timestamptz not null)');
  }
}
