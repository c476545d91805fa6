import { Migration } from '@mikro-orm/migrations';

export class Migration0014NoTallies extends Migration {
  override up(): void {
    this.addSql(`
      drop function note_tally_change cascade;
      drop table tally_totals, tally_shares, tally_changes;
    `);
  }
}
