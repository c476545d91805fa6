import { Migration } from '@mikro-orm/migrations';

export class Migration0003Tutors extends Migration {
  override up(): void {
    this.addSql(`
      create table tutors (
        id uuid primary key default gen_random_uuid(),
        name text not null,
        email text,
        phone text,
        languages text[] not null,
        availability text[] not null,
        max_classes int not null default 10,
        mail_language text check (mail_language in ('en', 'zh-Hant', 'zh-Hans')),
        notes text not null default '',
        is_active boolean not null default true,
        created_at timestamptz not null,
        version int not null default 1
      );

      create table applications (
        id uuid primary key default gen_random_uuid(),
        first_name text not null,
        last_name text not null,
        email text not null,
        phone_number text not null,
        subjects text[] not null,
        teaching_experience text not null,
        teaching_style text not null,
        preferred_student_group text[] not null,
        familiar_curriculum text[] not null,
        availability text[] not null,
        mail_language text check (mail_language in ('en', 'zh-Hant', 'zh-Hans')),
        resume_name text not null,
        status text not null default 'new' check (status in ('new', 'reviewing', 'accepted', 'rejected')),
        status_changed_at timestamptz not null,
        notes text not null default '',
        tutor_id uuid constraint applications_tutor_id_foreign references tutors on delete set null,
        created_at timestamptz not null,
        version int not null default 1
      );

      create table resumes (
        application_id uuid primary key
          constraint resumes_application_id_foreign references applications on update cascade on delete cascade,
        media_type text not null,
        content bytea not null
      );
    `);
  }
}
