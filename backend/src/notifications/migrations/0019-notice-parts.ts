import { Migration } from '@mikro-orm/migrations';

export class Migration0019NoticeParts extends Migration {
  override up(): void {
    this.addSql(`
      create table notice_parts (
        position bigserial primary key,
        email_id uuid not null
          constraint notice_parts_email_id_foreign references emails on delete cascade deferrable initially deferred,
        key text,
        kind text not null,
        user_id uuid,
        learner_id uuid,
        class_id uuid,
        enrollment_id uuid,
        availability_request_id uuid,
        tutor_id uuid,
        application_id uuid,
        facts jsonb not null
      );
      insert into notice_parts (
        email_id, key, kind, user_id, learner_id, class_id, enrollment_id, availability_request_id, tutor_id, application_id, facts
      )
      select id, nullif(key, id::text), kind, user_id, learner_id, class_id, enrollment_id, availability_request_id, tutor_id,
        application_id, facts
      from emails order by position;
      set constraints notice_parts_email_id_foreign immediate;

      create unique index notice_parts_key_unique on notice_parts (key) where key is not null;
      create index notice_parts_by_email on notice_parts (email_id);
      create index notice_parts_by_user on notice_parts (user_id) where user_id is not null;
      create index notice_parts_by_class on notice_parts (class_id) where class_id is not null;
      create index notice_parts_spanning_classes on notice_parts (email_id)
        where class_id is null and (facts -> 'classIds') is not null;

      drop index emails_by_class, emails_spanning_classes;
      alter table emails drop column key, drop column facts, drop column enrollment_id, drop column availability_request_id;
    `);
  }
}
