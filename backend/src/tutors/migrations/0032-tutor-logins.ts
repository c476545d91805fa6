import { Migration } from '@mikro-orm/migrations';

export class Migration0032TutorLogins extends Migration {
  override up(): void {
    this.addSql(`
      alter table tutors add column user_id uuid constraint tutors_user_id_foreign references users on delete set null, add constraint tutors_user_id_unique unique (user_id);
    `);
  }
}
