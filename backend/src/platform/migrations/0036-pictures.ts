import { Migration } from '@mikro-orm/migrations';

export class Migration0036Pictures extends Migration {
  override up(): void {
    this.addSql('create table pictures (name text primary key, media_type text not null, bytes bytea not null)');
  }
}
