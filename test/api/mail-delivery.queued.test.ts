import { sql } from 'kysely';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { DAY, HOUR } from '../../backend/src/platform/clock.ts';
import { JobRunner, type JobData } from '../../backend/src/platform/queues/job-runner.ts';
import { Queues } from '../../backend/src/platform/queues/queues.ts';
import { PASSWORD, ok, type Client } from '../support/client.ts';
import { logOf, onlyMail, subjectsFor, tokenIn } from '../support/mail.ts';
import { schoolForTest, startSchool, type School } from '../support/school.ts';

let school: School;
beforeAll(async () => {
  school = await startSchool();
});
afterAll(() => school.stop());
afterEach(() => void (school.mailbox.refuse = () => undefined));

/** A student whose welcome has arrived, and whom the mail server then refuses with this code. */
async function refusedStudent(code: number) {
  const student = await school.student();
  await school.settle();
  school.mailbox.refuse = (address) => (address === student.email ? code : undefined);
  return student;
}

const progress = (student: Client, { id }: { id: string }) => ok(student.get(`/enrollments/${id}/email`));
const statusOf = async (student: Client, kind: string) => (await logOf(school, student, kind))[0]?.status;

test('a mail that is put off shows as a problem at once, and arrives once under its stored Message-ID', async () => {
  const student = await refusedStudent(451);
  const seat = await student.join((await school.addClass()).id);
  await expect
    .poll(() => progress(student, seat))
    .toEqual({
      status: 'failed',
      error: 'The mail server refused this address for now (451)',
      errorCode: 'address_deferred',
      retriesLeft: 3,
    });

  school.mailbox.refuse = () => undefined;
  await ok(student.post(`/enrollments/${seat.id}/email/retry`));
  await expect.poll(async () => (await progress(student, seat)).status).toBe('sent');
  await expect.poll(() => school.database.rows(sql`select from outbox where handler = 'mail.send'`)).toEqual([]);
  const [entry] = await logOf(school, student, 'joined');
  expect(entry).toMatchObject({ status: 'sent', lastError: null });
  expect(onlyMail(school, student, /You're in/).messageId).toBe(entry.messageId);
});

test('a mail is sent once, however often its job runs, whether or not the job names it', async () => {
  await school.settle();
  const queue = school.app.get(Queues).get('email');
  await queue.pause();
  const students = await school.students(2);
  const owed = () =>
    school.database.rows<JobData>(
      sql`select id as "outboxId", subject_id as "subjectId" from outbox where handler = 'mail.send'`,
    );
  await expect.poll(owed).toHaveLength(2);

  const [named, { outboxId }] = await owed();
  const run = (job: JobData) => school.app.get(JobRunner).run('mail.send', job);
  await Promise.all([named, named, { outboxId }, { outboxId }].map(run));
  expect(await owed()).toEqual([]);
  await queue.resume();
  await expect.poll(() => queue.getJobCountByTypes('waiting', 'active')).toBe(0);
  for (const student of students) expect(await logOf(school, student, 'welcome')).toMatchObject([{ attempts: 1 }]);
});

test('a refused mail is not tried again, but for three retries by its student and any by an admin', async () => {
  const student = await refusedStudent(550);
  const request = await ok(
    student.post('/availability', {
      classTypeId: school.mandarin,
      goal: 'conversational',
      availabilities: ['Monday-4:00 PM'],
    }),
  );
  const path = `/availability/${request.id}/email`;
  for (const retriesLeft of [2, 1, 0]) {
    await expect.poll(async () => (await ok(student.get(path))).status).toBe('failed');
    expect(await ok(student.post(`${path}/retry`))).toEqual({
      status: 'sending',
      error: null,
      errorCode: null,
      retriesLeft,
    });
  }
  await school.settle();
  expect(await student.post(`${path}/retry`)).toMatchObject({ status: 409, body: { code: 'retries_used' } });
  expect((await (await school.student()).get(path)).status).toBe(404);

  const { items } = await ok(school.admin.get(`/admin/emails?status=problem&q=${student.email}`));
  expect(items).toMatchObject([{ kind: 'availability_received', status: 'failed', attempts: 4 }]);
  school.mailbox.refuse = () => undefined;
  await ok(school.admin.post(`/admin/emails/${items[0].id}/retry`));
  await school.settle();
  expect(await ok(student.get(path))).toEqual({ status: 'sent', error: null, errorCode: null, retriesLeft: 0 });
});

test.each([
  ['refuseText', '550 5.4.5 Daily user sending limit exceeded', 'Monday'],
  ['refuseText', '554 5.2.0 STOREDRV.Submission.Exception', 'Wednesday'],
  ['refuse', '550 5.7.1 Unable to relay', 'Thursday'],
] as const)('after %s with "%s", mail is kept, staff are told, and Retry All sends it', async (stage, answer, day) => {
  const student = await school.student();
  await school.settle();
  school.mailbox[stage] = () => answer;
  await student.join((await school.addClass({ day })).id);
  await expect.poll(() => statusOf(student, 'joined')).toBe('retrying');
  expect((await logOf(school, student, 'joined'))[0].lastError).toContain(answer);
  expect((await ok(school.admin.get('/admin/mail'))).problems).toBeGreaterThan(0);
  expect((await ok(school.admin.post('/admin/emails/retry'))).retried).toBeGreaterThan(0);

  school.mailbox[stage] = () => undefined;
  await expect.poll(() => school.database.rows(sql`select from outbox where handler = 'mail.send'`)).toEqual([]);
  expect(subjectsFor(school, student)).toEqual([`You're in: Mandarin, ${day} 7:00 PM`]);
});

test('Retry All also sends mail that had failed for good, once', async () => {
  const student = await refusedStudent(550);
  const seat = await student.join((await school.addClass({ day: 'Friday' })).id);
  await expect.poll(() => progress(student, seat)).toMatchObject({ errorCode: 'address_refused', retriesLeft: 3 });
  school.mailbox.refuse = () => undefined;
  await Promise.all([1, 2].map(() => ok(school.admin.post('/admin/emails/retry'))));
  await school.settle();
  expect(subjectsFor(school, student)).toEqual(["You're in: Mandarin, Friday 7:00 PM"]);
  expect(await ok(school.admin.post('/admin/emails/retry'))).toEqual({ retried: 0 });
});

test('held mail waits, is checked again on release, and only then starts the clock of an offer', async () => {
  const [member, waiting] = await school.students(2);
  const { id } = await school.addClass({ totalSpots: 1 });
  await school.settle();
  await ok(school.admin.patch('/admin/settings', { holdMail: true }));
  const seat = await member.join(id);
  await waiting.join(id, { waitlist: true });
  await ok(member.delete(`/enrollments/${seat.id}`));
  await school.settle();
  expect(await statusOf(waiting, 'offer')).toBe('held');
  expect(await ok(school.admin.get('/admin/mail'))).toMatchObject({ transport: 'smtp', isHeld: true, held: 4 });

  school.clock.advance(HOUR);
  await ok(school.admin.patch('/admin/settings', { holdMail: false }));
  await school.settle();
  expect(subjectsFor(school, member)).toEqual([]);
  expect(await statusOf(member, 'joined')).toBe('skipped');
  expect(subjectsFor(school, waiting)).toEqual(['Seat offered: Mandarin, Tuesday 7:00 PM']);
  expect(onlyMail(school, waiting, /offered/).text).toContain('by Wednesday 3 March 2027, 11:00 AM (Hong Kong time)');
  expect((await waiting.enrollments())[0].offerExpiresAt).toBe(school.clock.in(48 * HOUR).toISOString());
});

test('a reset link works from the mail, and is blanked in the log and its table', async () => {
  const student = await school.student();
  await ok(school.visitor().post('/auth/forgot-password', { email: student.email }));
  await school.settle();
  const token = tokenIn(onlyMail(school, student, /Reset/));
  const [{ id }] = await logOf(school, student, 'password_reset');
  const { body } = await ok(school.admin.get(`/admin/emails/${id}`));
  expect(body.text).toContain('/reset-password?token=removed');
  expect(JSON.stringify(await school.database.rows(sql`select * from emails`))).not.toContain(token);
  expect((await school.admin.get(`/admin/inbox/${id}`)).status).toBe(404);

  await ok(school.visitor().post('/auth/reset-password', { token, password: `new ${PASSWORD}` }));
  await school.settle();
  expect(subjectsFor(school, student)).toEqual(['Reset your password', 'Your password was changed']);
});

test('a mail that is put off for three days is given up, and bodies go after 90 days', async () => {
  const student = await refusedStudent(452);
  await student.join((await school.addClass({ day: 'Sunday' })).id);
  await expect.poll(() => statusOf(student, 'joined')).toBe('retrying');
  school.clock.advance(3 * DAY);
  await expect.poll(() => statusOf(student, 'joined')).toBe('failed');

  school.clock.advance(88 * DAY);
  await school.sweep('mail.purge');
  await school.admin.logIn();
  const [{ id }] = await logOf(school, student, 'welcome');
  expect(await ok(school.admin.get(`/admin/emails/${id}`))).toMatchObject({ subject: 'Welcome to Hoiban', body: null });
});

test('the email queue keeps to the connections and the rate that the operator set', async () => {
  const paced = await schoolForTest({ env: { SMTP_CONNECTIONS: '3', SMTP_MAILS_PER_MINUTE: '1' } });
  await paced.students(3);
  const queue = paced.app.get(Queues).get('email');
  await expect.poll(() => queue.getRateLimitTtl(1)).toBeGreaterThan(0);
  await expect.poll(async () => [paced.mailbox.all.length, await queue.getWaitingCount()]).toEqual([1, 2]);
});

test('without a mail server, mail stays in the built-in inbox with links that work', async () => {
  const bare = await schoolForTest({ env: { SMTP_URL: '' } });
  const student = await bare.student();
  await bare.settle();
  const [{ id, status }] = (await ok(bare.admin.get('/admin/inbox'))).items;
  expect(status).toBe('sent');
  expect(tokenIn((await ok(bare.admin.get(`/admin/emails/${id}`))).body)).toBe('removed');
  const token = tokenIn((await ok(bare.admin.get(`/admin/inbox/${id}`))).body);
  await ok(student.post('/auth/confirm-email', { token }));
  expect(await ok(student.get('/me'))).toMatchObject({ isEmailConfirmed: true });
  expect((await student.get('/admin/inbox')).status).toBe(403);
});
