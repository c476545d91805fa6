import { Migration } from '@mikro-orm/migrations';

export class Migration0035Billing extends Migration {
  override up(): void {
    this.addSql(`
      create table payers (
        id uuid primary key default gen_random_uuid(),
        user_id uuid not null constraint payers_user_id_foreign references users,
        reference text not null constraint payers_reference_unique unique,
        position bigserial not null
      );
      create index payers_by_user on payers (user_id);

      create table ledger_entries (
        id uuid primary key,
        position bigserial not null,
        payer_id uuid not null constraint ledger_entries_payer_id_foreign references payers,
        kind text not null check (kind in ('invoice', 'credit_note', 'payment', 'refund', 'write_off', 'reversal')),
        serial int,
        amount int not null,
        date date not null,
        month text,
        due_on date,
        method text check (method in ('fps', 'cash', 'cheque', 'transfer', 'card', 'other')),
        key text constraint ledger_entries_key_unique unique,
        reverses_id uuid constraint ledger_entries_reverses_id_unique unique,
        cashier_id uuid,
        created_at timestamptz not null,
        constraint ledger_entries_numbers unique (kind, serial),
        constraint ledger_entries_not_zero check (amount <> 0)
      );
      create index ledger_entries_by_payer on ledger_entries (payer_id);
      create index ledger_entries_by_time on ledger_entries (created_at);

      create table ledger_texts (
        entry_id uuid primary key constraint ledger_texts_entry_id_foreign references ledger_entries on update cascade on delete cascade,
        school_name text not null,
        account_name text not null,
        cashier_name text,
        note text not null,
        lines jsonb not null
      );

      create table billed_months (month text primary key, sibling_percent int not null, in_instalments boolean not null);

      create table fees (
        id uuid primary key,
        position bigserial not null,
        kind text not null check (kind in ('tuition', 'trial')),
        month text not null,
        learner_id uuid not null constraint fees_learner_id_foreign references learners,
        class_id uuid not null constraint fees_class_id_foreign references classes,
        user_id uuid not null constraint fees_user_id_foreign references users,
        household uuid,
        price jsonb,
        term jsonb,
        sibling_percent int not null,
        own_percent int not null,
        in_instalments boolean not null
      );
      create index fees_by_learner on fees (learner_id);
      create index fees_by_user on fees (user_id);
      create index fees_by_month on fees (month, class_id);

      create table billed_fees (
        fee_id uuid not null constraint billed_fees_fee_id_foreign references fees on update cascade on delete cascade,
        entry_id uuid not null constraint billed_fees_entry_id_foreign references ledger_entries on update cascade on delete cascade,
        amount int not null,
        primary key (fee_id, entry_id)
      );

      create table discounts (
        learner_id uuid primary key constraint discounts_learner_id_foreign references learners on update cascade on delete cascade,
        percent int not null,
        reason text not null
      );

      create table payment_claims (
        id uuid primary key default gen_random_uuid(),
        user_id uuid not null constraint payment_claims_user_id_foreign references users,
        amount int not null,
        media_type text,
        screenshot bytea,
        status text not null default 'open' check (status in ('open', 'settled', 'not_found')),
        created_at timestamptz not null
      );
      create index payment_claims_by_user on payment_claims (user_id);

      create table bank_lines (
        id uuid primary key,
        position bigserial not null,
        fingerprint text not null,
        date date not null,
        amount int not null,
        details text not null,
        balance bigint,
        entry_id uuid constraint bank_lines_entry_id_unique unique,
        is_ignored boolean not null default false
      );
      create index bank_lines_by_date on bank_lines (date);

      create table statement_layouts (headings text primary key, columns jsonb not null);

      create table tutor_rates (
        tutor_id uuid primary key constraint tutor_rates_tutor_id_foreign references tutors on update cascade on delete cascade,
        rates jsonb not null
      );

      create table pay_adjustments (
        id uuid primary key default gen_random_uuid(),
        tutor_id uuid not null constraint pay_adjustments_tutor_id_foreign references tutors,
        month text not null,
        amount int not null,
        reason text not null,
        created_at timestamptz not null
      );

      create table pay_statements (
        id uuid primary key default gen_random_uuid(),
        tutor_id uuid not null constraint pay_statements_tutor_id_foreign references tutors,
        month text not null,
        rates jsonb not null,
        lines jsonb not null,
        approved_at timestamptz not null
      );

      create function refuse_change() returns trigger language plpgsql as $$
      begin
        raise restrict_violation using message = format('%s is never changed', tg_table_name), constraint = 'refuse_change';
      end $$;
      create trigger refuse_change before update or delete or truncate on ledger_entries execute function refuse_change();
      create trigger refuse_change before update or delete or truncate on billed_fees execute function refuse_change();
      create trigger refuse_change before update or truncate on ledger_texts execute function refuse_change();
      create trigger refuse_change before update of id, month, rates, lines, approved_at or delete or truncate on pay_statements
        execute function refuse_change();

      create view expired_entries as
      select e.id as entry_id from ledger_entries e join payers p on p.id = e.payer_id join users u on u.id = p.user_id
      where greatest(u.closed_at, e.created_at) < now() - interval '7 years' and u.closed_at is not null;

      create function refuse_early_erasure() returns trigger language plpgsql as $$
      begin
        if exists (select from expired_entries where entry_id = old.entry_id) then return old; end if;
        raise restrict_violation using message = 'ledger_texts is kept for seven years', constraint = 'refuse_change';
      end $$;
      create trigger refuse_early_erasure before delete on ledger_texts for each row execute function refuse_early_erasure();

      create function refuse_gap() returns trigger language plpgsql as $$
      begin
        if new.serial > 1 and not exists (select from ledger_entries where kind = new.kind and serial = new.serial - 1) then
          raise check_violation using message = 'a number was skipped', constraint = 'refuse_gap';
        end if;
        return null;
      end $$;
      create trigger refuse_gap after insert on ledger_entries for each row execute function refuse_gap();

      create view ledger as
      select e.id, e.position, p.user_id, p.reference, e.kind,
        case e.kind when 'invoice' then 'INV-' when 'credit_note' then 'CN-' else 'R-' end
          || lpad(e.serial::text, greatest(6, length(e.serial::text)), '0') as number,
        e.amount, e.date, e.month, e.due_on, e.method, e.key, e.cashier_id, e.created_at,
        exists (select from ledger_entries where reverses_id = e.id) as is_reversed
      from ledger_entries e join payers p on p.id = e.payer_id;

      create view balances as select user_id, sum(amount) as balance from ledger group by user_id;

      -- The oldest is settled first, so the balance belongs to the newest.
      create view open_invoices as
      select id as entry_id, user_id, position, due_on, least(amount, balance - newer) as due
      from (
        select id, user_id, position, kind, amount, due_on, sum(amount) over (partition by user_id) as balance,
          sum(amount) filter (where kind = 'invoice') over (partition by user_id order by position desc) - amount as newer
        from ledger
      ) as entries
      where kind = 'invoice' and balance > newer;

      create view open_bank_lines as
      select id, position, date, amount, details, is_ignored from bank_lines b
      where entry_id is null or exists (select from ledger_entries where reverses_id = b.entry_id);

      create view regular_lessons as
      select id as lesson_id, class_id, coalesce(timezone(zone, moved_from)::date, date) as date
      from lessons, coalesce((select value #>> '{}' from settings where name = 'timeZone'), 'Asia/Hong_Kong') as zone
      where week is not null and cancelled_by is distinct from 'timetable';

      create view seat_lessons as
      select seat.learner_id, r.class_id, r.date,
        case when off.lesson_id is null or off.is_replaced and exists (
            select from lessons make_up join lesson_roster roster on roster.lesson_id = make_up.id
            where make_up.replaces_id = seat.lesson_id and make_up.cancelled_by is null and roster.learner_id = seat.learner_id
          ) or exists (
          select from credits where lesson_id = seat.lesson_id and learner_id = seat.learner_id and state <> 'revoked'
        ) then 'charged'
        when off.compensation is null then 'default'
        when off.compensation = 'fee_credit' then 'credited'
        else 'charged' end as standing
      from (
        select learner_id, lesson_id from lesson_roster where enrollment_id is not null
        union
        select e.learner_id, l.id from enrollments e
        join lessons l on l.class_id = e.class_id and l.starts_at >= e.ended_at and l.date <= e.pays_until
        where e.ends_on is null and e.enrolled_at is not null and e.ended_at is not null
      ) as seat
      join regular_lessons r on r.lesson_id = seat.lesson_id
      left join cancelled_lessons off on off.lesson_id = seat.lesson_id;
    `);
  }
}
