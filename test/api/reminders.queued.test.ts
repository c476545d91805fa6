import { sql } from 'kysely';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../backend/src/platform/clock.ts';
import { ok } from '../support/client.ts';
import { logOf, onlyMail, subjectsFor, tokenIn } from '../support/mail.ts';
import { startSchool, type School } from '../support/school.ts';

const SUNDAY = '2027-03-07T10:00+08:00';
const DUE = '2027-03-08T19:00+08:00';
const REMINDER = 'Reminder: Mandarin, Tuesday 9 March 2027, 7:00 PM';

let school: School;
beforeAll(async () => {
  school = await startSchool({ now: SUNDAY });
});
afterAll(() => school.stop());
beforeEach(async () => {
  school.mailbox.refuse = () => undefined;
  await at(SUNDAY);
});

/** Runs the minute's sweep alone, so that the hourly one cannot cover for it. */
async function at(instant: string | number) {
  await school.settle();
  if (typeof instant === 'number') school.clock.advance(instant);
  else school.clock.set(instant);
  await school.sweep('reminders.send');
}

const remindersOf = (person: { email: string }) =>
  subjectsFor(school, person).filter((subject) => subject.startsWith('Reminder'));

/** A new member of a new class on Tuesday at 7:00 PM. */
async function member(classFields = {}, studentFields = {}) {
  const [student, { id: classId }] = await Promise.all([school.student(studentFields), school.addClass(classFields)]);
  const { id: enrollmentId } = await student.join(classId);
  const { nextLesson } = await ok(student.get(`/enrollments/${enrollmentId}/calendar`));
  return Object.assign(student, { classId, enrollmentId, lessonId: nextLesson?.id });
}

test('each learner and the tutor get one reminder 24 hours before, naming no classmate', async () => {
  const tutor = await school.addTutor({ email: 'tutor@example.com', mailLanguage: 'zh-Hans' });
  const first = await member({ tutorId: tutor.id, meetingLink: 'https://meet.example.com/room' });
  const others = await school.students(2);
  await Promise.all(others.map((student) => student.join(first.classId)));
  const child = await ok(first.post('/me/learners', { name: 'Sample Child', ageBand: 'primary' }));
  await first.join(first.classId, { learnerId: child.id });

  await at('2027-03-08T18:59+08:00');
  expect(remindersOf(first)).toEqual([]);
  await at(MINUTE);
  await school.sweep('reminders.send', 'reminders.catch-up');
  expect([first, ...others].map(remindersOf)).toEqual([[REMINDER, REMINDER], [REMINDER], [REMINDER]]);
  expect(subjectsFor(school, tutor).slice(1)).toEqual(['上课提醒：普通话，2027年3月9日星期二 晚上7:00']);

  const mail = onlyMail(school, others[0], /Reminder/);
  expect(mail.text).toContain('https://meet.example.com/room');
  const everything = JSON.stringify([mail, [...mail.headers]]);
  for (const { email, name } of [first, others[1]]) {
    expect(everything).not.toContain(email);
    expect(everything).not.toContain(name);
  }
});

test('joining 36 hours before earns a reminder 12 hours later; 4 hours before, only the confirmation', async () => {
  await at('2027-03-08T07:00+08:00');
  const early = await member();
  await at(12 * HOUR);
  expect(remindersOf(early)).toEqual([REMINDER]);

  await at('2027-03-09T15:00+08:00');
  const late = await school.student();
  await late.join(early.classId);
  await school.sweep('reminders.send', 'reminders.catch-up');
  expect(subjectsFor(school, late)).toEqual(["You're in: Mandarin, Tuesday 7:00 PM"]);
  const { text } = onlyMail(school, late, /You're in/);
  expect(text).toContain('later today: Tuesday 9 March 2027, 7:00 PM');
  expect(text).toContain('First lesson: Tuesday 16 March 2027, 7:00 PM');
});

test('a class moved on Sunday from Tuesday to Thursday is reminded on Wednesday, not Monday', async () => {
  const student = await member();
  await ok(school.admin.patch(`/admin/classes/${student.classId}`, { day: 'Thursday', time: '6:00 PM' }));
  await at(DUE);
  await at('2027-03-10T17:59+08:00');
  expect(remindersOf(student)).toEqual([]);
  await at(MINUTE);
  expect(remindersOf(student)).toEqual(['Reminder: Mandarin, Thursday 11 March 2027, 6:00 PM']);
});

test('a lesson moved to an hour that the sweep has passed earns a new reminder at once', async () => {
  const student = await member();
  await at(DUE);
  await ok(school.admin.post(`/admin/lessons/${student.lessonId}/move`, { date: '2027-03-09', time: '4:00 PM' }));
  await school.settle();
  expect(remindersOf(student)).toEqual([REMINDER, 'Reminder: Mandarin, Tuesday 9 March 2027, 4:00 PM']);
});

test('after downtime a reminder is sent late, once, but only if its lesson is still ahead', async () => {
  const [ahead, past] = [await member(), await member({ day: 'Monday', time: '8:00 PM' })];
  await at('2027-03-09T12:00+08:00');
  await at(MINUTE);
  expect([ahead, past].map(remindersOf)).toEqual([[REMINDER], []]);
});

test('a reminder that awaits a retry is dropped when the class is cancelled or the learner leaves', async () => {
  const students = [await member(), await member()];
  await school.settle();
  school.mailbox.refuse = (address) => (students.some(({ email }) => email === address) ? 451 : undefined);
  await at(DUE);
  const statuses = () => Promise.all(students.map(async (one) => (await logOf(school, one, 'reminder'))[0].status));
  expect(await statuses()).toEqual(['retrying', 'retrying']);

  await ok(school.admin.post(`/admin/classes/${students[0].classId}/cancel`, { reason: 'Other' }));
  await ok(students[1].delete(`/enrollments/${students[1].enrollmentId}`));
  school.mailbox.refuse = () => undefined;
  await expect.poll(statuses).toEqual(['skipped', 'skipped']);
  expect(students.flatMap(remindersOf)).toEqual([]);
});

test('a learner who is excused is not reminded, unless that is taken back', async () => {
  const student = await member();
  const mark = (status: string | null) =>
    ok(
      school.admin.patch(`/admin/lessons/${student.lessonId}/attendance`, {
        marks: [{ learnerId: student.learnerId, status }],
      }),
    );
  await mark('excused');
  await at(DUE);
  expect(remindersOf(student)).toEqual([]);
  await mark(null);
  await school.settle();
  expect(remindersOf(student)).toEqual([REMINDER]);
});

test('a family that is not invited gets nothing until it is', async () => {
  const student = await school.student();
  await school.settle();
  await school.database.run(sql`update users set is_invited = false where id = ${student.id}`);
  await student.join((await school.addClass()).id);
  await at(DUE);
  expect(subjectsFor(school, student)).toEqual([]);
  expect(await logOf(school, student, 'joined')).toEqual([]);

  await ok(school.admin.post('/admin/invitations', { userIds: [student.id] }));
  await school.settle();
  expect(subjectsFor(school, student).sort()).toEqual([REMINDER, 'Your account at Hoiban is ready']);
  expect(onlyMail(school, student, /ready/).text).toContain(`Mandarin · ${student.name} / Tuesday 7:00 PM`);
});

test('opening the unsubscribe link changes nothing; one click turns reminders off', async () => {
  const student = await member();
  await at(DUE);
  const mail = onlyMail(school, student, /Reminder/);
  const { unsubscribe, 'unsubscribe-post': post } = mail.headers.get('list') as Record<string, Record<string, string>>;
  expect(post.name).toBe('List-Unsubscribe=One-Click');

  const opened = await fetch(unsubscribe.url, { redirect: 'manual' });
  expect(opened.headers.get('location')).toBe(`/unsubscribe?token=${tokenIn(mail)}`);
  const [{ id }] = await logOf(school, student, 'reminder');
  expect(tokenIn((await ok(school.admin.get(`/admin/emails/${id}`))).body)).toBe('removed');
  for (const token of [id, `${id}.${id}`, 'nonsense']) {
    expect(await school.visitor().post('/unsubscribe', { token })).toMatchObject({ body: { code: 'link_invalid' } });
  }
  expect((await ok(student.get('/me'))).prefs).toEqual({});

  const clicked = await fetch(unsubscribe.url, { method: 'POST', body: new URLSearchParams(post.name) });
  expect(clicked.status).toBe(200);
  await ok(school.visitor().post('/unsubscribe', { token: tokenIn(mail) }));
  await at(7 * DAY);
  expect(remindersOf(student)).toEqual([REMINDER]);
});
