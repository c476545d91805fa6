/** Fills a database with a made-up school, in SQL, because going through the API would take hours. */
import { hash } from 'node:crypto';
import type { Pool } from 'pg';
import { MARKS } from '../support/default-grid.ts';

const meetingAt = (weekday: string, minute: string) =>
  `jsonb_build_array(jsonb_build_object('key', 0, 'weekday', ${weekday}, 'startMinute', ${minute}))`;

export interface SchoolSize {
  classes: number;
  learners: number;
  /** Learners, from the last down, who are waiting for a Mandarin class. */
  waiting?: number;
  /** Earlier terms of 13 weeks, each with its own classes, seats, lessons, events and reminders. */
  pastTerms?: number;
  seatsPerClass?: number;
}

/** The id that `fillSchool` gives a record, like `learner12`. */
export const idOf = (name: string) => hash('md5', name).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

/** Number 0 is the admin, and learners count from 1. */
export const cookieOf = (number: number) => `hoiban_session=token${number}`;

export async function fillSchool(
  pool: Pool,
  { classes, learners, waiting = 0, pastTerms = 0, seatsPerClass = 10 }: SchoolSize,
) {
  const seated = Math.min(classes * seatsPerClass, waiting < learners ? learners - waiting : learners);
  await pool.query(`
    insert into users (id, email, name, search_key, phone, role, email_confirmed_at, created_at)
    select md5('user' || n)::uuid, 'learner' || n || '@example.com', 'Sample Learner ' || n, 'samplelearner' || n, '+852' || 50000000 + n,
      case n when 0 then 'admin' else 'student' end, now(), now() - interval '1 year' + n * interval '1 minute'
    from generate_series(0, ${learners}) as n;
    insert into learners (id, user_id, name, search_key, is_holder, created_at)
    select md5('learner' || n)::uuid, id, name, search_key, true, created_at
    from generate_series(0, ${learners}) as n join users on id = md5('user' || n)::uuid;
    insert into login_sessions (token_hash, user_id, expires_at)
    select translate(encode(sha256(('token' || n)::bytea), 'base64'), '+/=', '-_'), md5('user' || n)::uuid, now() + interval '1 day'
    from generate_series(0, ${learners}) as n;
    insert into settings values ('notificationEmail', '"office@example.com"');

    insert into tutors (id, name, languages, availability, created_at)
    select md5('tutor' || n)::uuid, 'Sample Tutor ' || n, '{mandarin,cantonese}', '{}', now()
    from generate_series(0, ${classes} / 10) as n;

    -- Monday to Saturday, ten to a tutor. Term 0 is the present one.
    create temporary table terms as
    select term, date_trunc('week', now() at time zone 'Asia/Hong_Kong')::date - 7 - 91 * term as monday
    from generate_series(0, ${pastTerms}) as term;
    insert into classes (id, class_type_id, meetings, lesson_minutes, total_spots, status, track, tutor_id,
      first_date, last_date, meeting_link, created_at, ended_at)
    select md5('class' || term || '-' || n)::uuid, t.id,
      ${meetingAt('1 + n % 10 % 6', '480 + 60 * (n % 10 / 6 + n / 10 % 11)')}, 60, ${seatsPerClass},
      case term when 0 then 'active' else 'completed' end,
      case t.language when 'mandarin' then 'hsk:' || 1 + n / 2 % 6 || ':adult' else 'cantonese:beginner:adult' end,
      md5('tutor' || n / 10)::uuid, monday, monday + 90, 'https://example.com/room', monday - 7, case when term > 0 then monday + 84 end
    from terms, generate_series(0, ${classes} - 1) as n join class_types t on t.position = 1 + n % 2;
    insert into lessons (class_id, week, date, start_minute, starts_at, ends_at, tutor_id, changed_at)
    select c.id, first_date + 7 * week, first_date + 7 * week + weekday - 1, start_minute, starts_at, starts_at + interval '1 hour',
      tutor_id, created_at
    from classes c, generate_series(0, 12) as week, lateral (
      select (first_date + 7 * week + weekday - 1 + start_minute * interval '1 minute') at time zone 'Asia/Hong_Kong' as starts_at
    ) as planned;
    insert into enrollments (class_id, learner_id, status, source, created_at, enrolled_at)
    select md5('class' || term || '-' || n % ${classes})::uuid, md5('learner' || n)::uuid, 'enrolled', 'direct', monday - 3, monday - 3
    from terms, generate_series(1, ${seated}) as n order by term desc, n;
    insert into events (name, payload, user_id, learner_id, class_id, occurred_at)
    select 'enrollment.joined', jsonb_build_object('enrollmentId', e.id, 'source', source), user_id, learner_id, class_id, e.created_at
    from enrollments e join learners l on l.id = e.learner_id;
    insert into notices (kind, audience, user_id, learner_id, class_id, created_at)
    select 'reminder', 'account', l.user_id, l.id, e.class_id, starts_at
    from lessons lesson join enrollments e using (class_id) join learners l on l.id = e.learner_id
    where starts_at < now() and ${pastTerms} > 0 order by starts_at;
    insert into emails (notice_id, to_name, to_address, message_id, status, attempts, subject, created_at, queued_at, sent_at)
    select n.id, u.name, u.email, n.id, 'sent', 1, 'Reminder', n.created_at, n.created_at, n.created_at
    from notices n join users u on u.id = n.user_id where kind = 'reminder' order by n.position;
    insert into notice_parts (notice_id, key, kind, user_id, learner_id, class_id, facts)
    select id, id, kind, user_id, learner_id, class_id, '{}' from notices where kind = 'reminder';

    -- Two runs of two hours each, and no tie to any seat that the learner already has.
    insert into availability_requests (learner_id, class_type_id, track, marks, state, submitted_at, earlier_enrollments)
    select md5('learner' || n)::uuid, t.id, 'hsk:' || 1 + n % 6 || ':adult',
      marks[1 + n * 7 % 71 : 4 + n * 7 % 71] || marks[76 + n * 11 % 71 : 79 + n * 11 % 71], 'open', now() - n % 21 * interval '1 day',
      array(select id from enrollments where learner_id = md5('learner' || n)::uuid)
    from generate_series(${learners - waiting + 1}, ${learners}) as n, class_types t,
      (select '{${MARKS.map((mark) => `"${mark}"`).join(',')}}'::text[] as marks) as grid
    where t.language = 'mandarin';
    drop table terms`);
  await pool.query('vacuum analyze');
  await pool.query('checkpoint');
}

/** Empty Cantonese classes of 20 on Sunday, when nobody has another. `remove` undoes every join that went into them. */
export async function addOpenClasses(pool: Pool, count: number) {
  const { rows } = await pool.query(`
    insert into classes (class_type_id, meetings, lesson_minutes, total_spots, status, created_at)
    select id, ${meetingAt('7', '600')}, 60, 20, 'active', now() from class_types, generate_series(1, ${count}) where language = 'cantonese'
    returning id`);
  const ids = rows.map(({ id }) => id as string);
  return {
    ids,
    async remove() {
      await pool.query('delete from enrollments where class_id = any($1)', [ids]);
      await pool.query('delete from classes where id = any($1)', [ids]);
      await pool.query('delete from outbox');
      await pool.query('vacuum classes, enrollments, outbox');
    },
  };
}
