import { Migration } from '@mikro-orm/migrations';

export class Migration0029TutorConsent extends Migration {
  override up(): void {
    this.addSql('alter table tutors add column whatsapp_consent boolean not null default false');
  }
}
