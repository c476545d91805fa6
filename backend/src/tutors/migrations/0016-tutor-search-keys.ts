import { Migration } from '@mikro-orm/migrations';
import { fillSearchKeys } from '../../platform/names.ts';

export class Migration0016TutorSearchKeys extends Migration {
  override async up(): Promise<void> {
    await this.execute(`
      alter table tutors add column search_key text not null default '';
      alter table applications add column search_key text not null default '';
    `);
    await fillSearchKeys(this, 'tutors', 'name');
    await fillSearchKeys(this, 'applications', `first_name || ' ' || last_name`);
  }
}
