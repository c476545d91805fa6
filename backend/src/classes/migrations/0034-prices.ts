import { Migration } from '@mikro-orm/migrations';

export class Migration0034Prices extends Migration {
  override up(): void {
    this.addSql(`
      alter table class_types add column price jsonb, add column trial_price int;
      alter table classes add column price jsonb;
      alter table enrollments add column pays_until date;
    `);
  }
}
