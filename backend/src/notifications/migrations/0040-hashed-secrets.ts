import { Migration } from '@mikro-orm/migrations';

export class Migration0040HashedSecrets extends Migration {
  override up(): void {
    this.addSql(`
      create function hashed(secret uuid) returns uuid language sql immutable
        return encode(substr(sha256(uuid_send(secret)), 1, 16), 'hex')::uuid;
      update emails set secret = hashed(secret) where status = 'sent';
    `);
  }
}
