import { Migration } from '@mikro-orm/migrations';

export class Migration0022RequestsOutliveLearners extends Migration {
  override up(): void {
    this.addSql(`
      alter table availability_requests
        drop constraint availability_requests_learner_id_foreign,
        add column former_user_id uuid;
    `);
  }
}
