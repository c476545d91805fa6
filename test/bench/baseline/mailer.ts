/**
 * The floor for reminders. One statement finds and logs them all. Each is then sent with the product's own message and
 * nodemailer, and recorded as sent in a commit of its own. It has no queue, retry or last check.
 */
import { connect } from 'node:net';
import { createTransport } from 'nodemailer';
import { Pool } from 'pg';
import { messageOf } from '../../../dist/backend/notifications/email/message.js';
import { Voice } from '../../../dist/backend/notifications/letters/voice.js';
import { letterOf } from '../../../dist/backend/notifications/mails/mail.js';
import { reminder } from '../../../dist/backend/notifications/mails/reminders.js';
import { DEFAULT_SETTINGS } from '../../../dist/backend/platform/settings/settings.js';

const CONNECTIONS = 8;
const { databaseUrl, smtpPort } = JSON.parse(process.argv[2]);
const pool = new Pool({ connectionString: databaseUrl });
const transport = createTransport({
  pool: true,
  maxConnections: CONNECTIONS,
  maxMessages: Infinity,
  getSocket(_options, done) {
    const connection = connect({ host: '127.0.0.1', port: smtpPort, noDelay: true }, () => done(null, { connection }));
  },
});

const envelope = {
  sender: { name: '', address: 'no-reply@localhost' },
  school: DEFAULT_SETTINGS,
  publicUrl: 'http://127.0.0.1:3000',
};

const RECORD = {
  name: 'record',
  text: `update emails set status = 'sent', attempts = 1, subject = $2, letter = $3, sent_at = now() where id = $1`,
};

async function remind(due) {
  const voice = new Voice(due, envelope.school, envelope.publicUrl, new Date());
  const draft = { to: due.email, calendars: [], ...reminder.write(due, voice) };
  const letter = letterOf(draft, 'account', voice);
  await transport.sendMail(await messageOf(letter, draft, { ...envelope, name: due.name, messageId: due.messageId }));
  await pool.query({ ...RECORD, values: [due.id, letter.subject, JSON.stringify(letter)] });
}

process.on('message', async () => {
  const { rows } = await pool.query(`
    with due as (select gen_random_uuid() as id, u.id as user_id, l.id as learner_id, c.id as class_id, u.name, u.email, l.name as "learnerName", e.id || '.' || lesson.id as "unsubscribeToken",
      '<' || e.id || '@localhost>' as "messageId", t.name as "className", c.track,
      tutor.name as "tutorName", c.meeting_link as "meetingLink", c.lesson_minutes as "lessonMinutes", lesson.starts_at as "startsAt"
    from lessons lesson join classes c on c.id = lesson.class_id join class_types t on t.id = c.class_type_id
    left join tutors tutor on tutor.id = lesson.tutor_id
    join enrollments e on e.class_id = c.id join learners l on l.id = e.learner_id join users u on u.id = l.user_id
    where lesson.starts_at between now() and now() + interval '1 day'
    ), noticed as (
      insert into notices (id, kind, audience, user_id, learner_id, class_id, created_at)
      select id, 'reminder', 'account', user_id, learner_id, class_id, now() from due
    ), parted as (
      insert into notice_parts (notice_id, key, kind, user_id, learner_id, class_id, facts)
      select id, id, 'reminder', user_id, learner_id, class_id, '{}' from due
    ), logged as (
      insert into emails (id, notice_id, to_name, to_address, message_id, created_at, queued_at)
      select id, id, name, email, id, now(), now() from due
    )
    select * from due`);
  await Promise.all(
    Array.from({ length: CONNECTIONS }, async () => {
      while (rows.length > 0) await remind(rows.pop());
    }),
  );
  process.send!('done');
});
process.send!({});
