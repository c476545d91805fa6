import { Migration } from '@mikro-orm/migrations';

/** Whether enrollment `e` puts its learner in lesson `l`. */
function covers(e: string): string {
  return `${e}.class_id = l.class_id and ${e}.enrolled_at is not null
    and coalesce(${e}.starts_on <= l.date, ${e}.enrolled_at < l.ends_at)
    and (${e}.ends_on is null or ${e}.ends_on >= l.date) and (${e}.ended_at is null or ${e}.ended_at > l.starts_at)`;
}

const COMPENSATION = `compensation text check (compensation in ('fee_credit', 'makeup_credit', 'nothing'))`;

export class Migration0033Guests extends Migration {
  override up(): void {
    this.addSql(`
      alter table classes add column allows_trials boolean not null default false;
      alter table closures add column ${COMPENSATION};
      alter table lessons add column ${COMPENSATION}, add column replaces_id uuid;
      create index lessons_by_replaced on lessons (replaces_id) where replaces_id is not null;

      create table credits (
        id uuid primary key default gen_random_uuid(),
        learner_id uuid not null constraint credits_learner_id_foreign references learners,
        class_type_id uuid not null constraint credits_class_type_id_foreign references class_types,
        track text,
        cause text not null check (cause in ('leave', 'cancellation', 'staff')),
        lesson_id uuid constraint credits_lesson_id_foreign references lessons on delete set null,
        state text not null default 'open' check (state in ('open', 'spent', 'revoked')),
        expires_on date not null,
        has_seat boolean not null default true,
        created_at timestamptz not null
      );
      create unique index credits_one_per_lesson on credits (lesson_id, learner_id) where state <> 'revoked';
      create index credits_by_learner on credits (learner_id);
      create index credits_open on credits (expires_on) where state = 'open';

      create table guests (
        id uuid primary key default gen_random_uuid(),
        lesson_id uuid not null constraint guests_lesson_id_foreign references lessons,
        learner_id uuid not null constraint guests_learner_id_foreign references learners,
        kind text not null check (kind in ('makeup', 'trial')),
        credit_id uuid constraint guests_credit_id_foreign references credits,
        ended_by text check (ended_by in ('family', 'staff', 'cancellation', 'seat')),
        created_at timestamptz not null,
        constraint guests_spend_a_credit check ((kind = 'makeup') = (credit_id is not null))
      );
      create unique index guests_one_per_lesson on guests (lesson_id, learner_id) where ended_by is null;
      create unique index guests_one_per_credit on guests (credit_id) where ended_by is null;
      create index guests_by_learner on guests (learner_id);
      create index guests_by_lesson on guests (lesson_id);

      create table lesson_notes (
        lesson_id uuid primary key constraint lesson_notes_lesson_id_foreign references lessons on update cascade on delete cascade,
        text text not null,
        is_shared boolean not null
      );

      create table cover_requests (
        lesson_id uuid primary key constraint cover_requests_lesson_id_foreign references lessons on update cascade on delete cascade,
        tutor_id uuid not null constraint cover_requests_tutor_id_foreign references tutors on delete cascade,
        reason text not null
      );

      create or replace view lesson_roster as
      select l.id as lesson_id, l.class_id, l.starts_at, l.ends_at, l.cancelled_by is not null as is_cancelled,
        e.learner_id, e.id as enrollment_id, a.status as mark, a.status is not distinct from 'excused' as is_on_leave,
        null::uuid as guest_id, null::text as guest_kind
      from lessons l
      join enrollments e on ${covers('e')} and (e.ended_at is null or not exists (
        select from enrollments again
        where again.learner_id = e.learner_id and again.id <> e.id and ${covers('again')}
          and (again.ended_at is null or again.place > e.place)
      ))
      left join attendance a on a.lesson_id = l.id and a.learner_id = e.learner_id
      union all
      select l.id, l.class_id, l.starts_at, l.ends_at, l.cancelled_by is not null, g.learner_id, null, a.status,
        a.status is not distinct from 'excused', g.id, g.kind
      from guests g join lessons l on l.id = g.lesson_id
      left join attendance a on a.lesson_id = l.id and a.learner_id = g.learner_id
      where g.ended_by is null and not exists (select from enrollments e where e.learner_id = g.learner_id and ${covers('e')})
      union all
      select l.id, l.class_id, l.starts_at, l.ends_at, l.cancelled_by is not null, a.learner_id, null, a.status, false, null, null
      from attendance a join lessons l on l.id = a.lesson_id
      where a.status <> 'excused' and not exists (select from enrollments e where e.learner_id = a.learner_id and ${covers('e')})
        and not exists (select from guests g where g.lesson_id = l.id and g.learner_id = a.learner_id and g.ended_by is null);

      create view lesson_seats as
      select l.id as lesson_id, l.class_id, c.total_spots - (
        select count(*)::int from (
          select learner_id from lesson_roster where lesson_id = l.id and not is_on_leave
          union
          select learner_id from held_seats where class_id = l.class_id and status = 'offered' and dates @> l.date
        ) as expected
      ) as spots_left
      from lessons l join classes c on c.id = l.class_id;

      create function enforce_lesson_seats() returns trigger language plpgsql as $$
      begin
        perform from classes where id = (select class_id from lessons where id = new.lesson_id) for no key update;
        if (select spots_left from lesson_seats where lesson_id = new.lesson_id) < 0 then
          raise check_violation using message = 'a guest took a seat that the lesson does not have', constraint = 'enforce_lesson_seats';
        end if;
        return null;
      end $$;
      create trigger enforce_lesson_seats after insert or update of ended_by on guests
        for each row when (new.ended_by is null) execute function enforce_lesson_seats();

      create view learner_times as
      select learner_id, class_id, null::uuid as lesson_id, dates, 'infinity'::timestamptz as ends_at from held_seats where is_live
      union all
      select g.learner_id, l.class_id, l.id, daterange(l.date, l.date, '[]'), l.ends_at
      from guests g join lessons l on l.id = g.lesson_id where g.ended_by is null;

      create or replace function clashing_class_id(wanted uuid, learner uuid, since timestamptz, days daterange default '(,)')
      returns uuid stable language plpgsql as $$
      declare
        held record;
      begin
        for held in select * from learner_times where learner_id = learner and class_id <> wanted and ends_at > since loop
          perform from class_overlaps
          where class_id = wanted and other_class_id = held.class_id and (starts_at is null or starts_at > since)
            and (held.lesson_id is null or other_lesson_id = held.lesson_id) and dates && (held.dates * days) limit 1;
          if found then return held.class_id; end if;
        end loop;
        return null;
      end $$;

      create view cancelled_lessons as
      select l.id as lesson_id, l.class_id,
        case l.cancelled_by when 'closure' then closure.compensation else l.compensation end as compensation,
        exists (select from lessons where replaces_id = l.id and cancelled_by is null) as is_replaced
      from lessons l left join closures closure on closure.id = l.closure_id
      where l.cancelled_by in ('staff', 'closure');

      create view open_cover_requests as
      select r.lesson_id, r.tutor_id, r.reason, l.starts_at, l.ends_at
      from cover_requests r join lessons l on l.id = r.lesson_id and l.tutor_id = r.tutor_id and l.cancelled_by is null;
    `);
  }
}
