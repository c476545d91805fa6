import { Migration } from '@mikro-orm/migrations';

export class Migration0011RequestIndexes extends Migration {
  override up(): void {
    this.addSql(`
      create index requests_by_age on availability_requests (submitted_at) where state = 'open';
      create index requests_paused on availability_requests (learner_id) where state = 'paused';
    `);
  }
}
