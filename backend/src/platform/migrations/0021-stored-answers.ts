import { Migration } from '@mikro-orm/migrations';

export class Migration0021StoredAnswers extends Migration {
  override up(): void {
    this.addSql(`
      create table stored_answers (
        fingerprint text primary key,
        user_id uuid,
        status smallint not null,
        body text not null,
        expires_at timestamptz not null
      );
    `);
  }
}
