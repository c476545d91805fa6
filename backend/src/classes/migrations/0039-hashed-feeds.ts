import { Migration } from '@mikro-orm/migrations';

export class Migration0039HashedFeeds extends Migration {
  override up(): void {
    this.addSql(`
      alter table calendar_feeds rename column token to token_hash;
      update calendar_feeds set token_hash = translate(encode(sha256(convert_to(token_hash, 'UTF8')), 'base64'), '+/=', '-_');
      alter table calendar_feeds
        drop constraint calendar_feeds_one_per_user,
        drop constraint calendar_feeds_one_per_tutor,
        add column feed_id uuid not null default gen_random_uuid();
      create index calendar_feeds_by_user on calendar_feeds (user_id);
    `);
  }
}
