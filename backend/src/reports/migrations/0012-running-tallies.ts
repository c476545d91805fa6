import { Migration } from '@mikro-orm/migrations';

export class Migration0012RunningTallies extends Migration {
  override up(): void {
    this.addSql(`
      drop table tallies;
      create table tally_totals (is_only_row boolean primary key, amounts jsonb not null, long_wait_from timestamptz not null);
      create table tally_shares (subject_id uuid primary key, amounts jsonb not null);
      create table tally_changes (id bigserial primary key, source text not null, subject_id uuid not null);

      -- Notes the ids in the columns that the trigger names, as they were and as they are.
      create function note_tally_change() returns trigger language plpgsql as $$
      begin
        insert into tally_changes (source, subject_id)
        select distinct tg_table_name, (version ->> name)::uuid
        from (values (to_jsonb(old)), (to_jsonb(new))) as versions (version), unnest(tg_argv) as name
        where version is not null;
        return null;
      end $$;
      create trigger note_tally_change after update of role, closed_at on users
        for each row execute function note_tally_change('id');
      create trigger note_tally_change after insert or delete or update of user_id, is_holder on learners
        for each row execute function note_tally_change('id', 'user_id');
      create trigger note_tally_change after update of is_active on tutors
        for each row execute function note_tally_change('id');
      create trigger note_tally_change after update of min_size on class_types
        for each row execute function note_tally_change('id');
      create trigger note_tally_change
        after insert or delete or update of class_type_id, status, total_spots, tutor_id, ended_at on classes
        for each row execute function note_tally_change('id');
      create trigger note_tally_change
        after insert or delete or update of class_id, learner_id, status, ended_at on enrollments
        for each row execute function note_tally_change('class_id', 'learner_id');
      create trigger note_tally_change
        after insert or delete or update of learner_id, class_type_id, marks, state, earlier_enrollments, submitted_at
        on availability_requests
        for each row execute function note_tally_change('learner_id');

      insert into tally_totals values (true, '{}', now());
      insert into tally_changes (source, subject_id)
      select 'upgrade', id from learners union all select 'upgrade', id from classes;
    `);
  }
}
