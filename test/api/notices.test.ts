import { expect, test } from 'vitest';
import { Classes } from '../../backend/src/classes/timetable/classes.ts';
import { Changes } from '../../backend/src/platform/events/changes.ts';
import { Outbox } from '../../backend/src/platform/events/outbox.ts';
import { ok } from '../support/client.ts';
import { logOf, onlyMail, subjectsFor } from '../support/mail.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile({ env: { LOG_LEVEL: 'silent' } });

/** A parent with two children in one class and one of them in a second, and another family in the first. */
async function twoClasses(day: string) {
  const tutor = await school.addTutor({ email: `${day.toLowerCase()}@example.com` });
  const [parent, other] = await school.students(2);
  const first = await school.addClass({ day, time: '10:00 AM', tutorId: tutor.id });
  const second = await school.addClass({ day, time: '3:00 PM', tutorId: tutor.id });
  const child = (name: string) => ok(parent.post('/me/learners', { name, ageBand: 'primary' }));
  const [elder, younger] = [await child('Sample Elder'), await child('Sample Younger')];
  await parent.join(first.id, { learnerId: elder.id });
  await parent.join(first.id, { learnerId: younger.id });
  const seat = await parent.join(second.id, { learnerId: younger.id });
  await other.join(first.id);
  await school.settle();
  school.mailbox.clear();
  return { tutor, parent, other, first, second, seat };
}

async function lengthenTogether(...classes: { id: string }[]) {
  await school.app.get(Changes).asOne(async () => {
    for (const { id } of classes) await school.app.get(Classes).change(id, { lessonMinutes: 90 });
  });
  await school.settle();
}

test('siblings get one mail under its usual subject, which names both and says the rest once', async () => {
  const { parent, first } = await twoClasses('Friday');
  await lengthenTogether(first);
  expect(subjectsFor(school, parent)).toEqual(['Class changed: Mandarin, Friday 10:00 AM']);
  const { text } = onlyMail(school, parent, /changed/);
  expect(text).toMatch(/Sample Elder[^]*Sample Younger/);
  expect(text.match(/Now: 90 minutes/g)).toHaveLength(1);
});

test('one action over two classes gives each person one mail, which the log finds under either class', async () => {
  const { tutor, parent, other, first, second } = await twoClasses('Wednesday');
  await lengthenTogether(first, second);
  const subject = 'Class changed: Mandarin, Wednesday 10:00 AM';
  expect([parent, tutor, other].map((person) => subjectsFor(school, person))).toEqual([
    [`${subject} (and 1 more)`],
    [`${subject} (and 1 more)`],
    [subject],
  ]);
  const { text, attachments } = onlyMail(school, parent, /changed/);
  expect(text).toContain('== Class changed: Mandarin, Wednesday 3:00 PM ==');
  expect(attachments.map(({ filename }) => filename)).toContain('lessons-2.ics');
  for (const { id } of [first, second]) {
    const log = await ok(school.admin.get(`/admin/emails?classId=${id}&userId=${parent.id}&kind=class_changed`));
    expect(log.items).toMatchObject([{ status: 'sent', classId: null }]);
  }
});

test('a part that is no longer true when its mail is sent is left out, and the rest still goes', async () => {
  const { parent, first, second, seat } = await twoClasses('Thursday');
  await ok(school.admin.patch('/admin/settings', { holdMail: true }));
  await lengthenTogether(second, first);
  await ok(parent.delete(`/enrollments/${seat.id}`));
  await ok(school.admin.patch('/admin/settings', { holdMail: false }));
  await school.settle();
  expect(subjectsFor(school, parent)).toEqual(['Class changed: Mandarin, Thursday 10:00 AM']);
  expect(await logOf(school, parent, 'class_changed')).toMatchObject([{ status: 'sent' }]);
});

test('mail is found by the address that it went to after a correction, and by a name written another way', async () => {
  const typo = 'sample@gmial.example.com';
  const family = await ok(school.admin.post('/admin/accounts', { name: '羅 曉嵐', email: typo }));
  await school.settle();
  await ok(school.admin.patch(`/admin/accounts/${family.id}`, { email: 'sample@gmail.example.com' }));
  for (const q of ['gmial', 'sample@gmail', '罗晓岚']) {
    const { items } = await ok(school.admin.get(`/admin/emails?order=asc&q=${encodeURIComponent(q)}`));
    expect(items[0], q).toMatchObject({ toAddress: typo });
  }
});

test("mail to the notification address follows its staff account's language, and a tutor's their own", async () => {
  const desk = await school.desk();
  await ok(desk.patch('/me', { prefs: { language: 'zh-Hant' } }));
  await ok(school.admin.patch('/admin/settings', { notificationEmail: desk.email }));
  const tutor = await school.addTutor({ email: 'hans@example.com', mailLanguage: 'zh-Hans' });
  const weekly = await school.addClass({ day: 'Saturday', tutorId: tutor.id });
  const student = await school.student();
  await student.join(weekly.id);
  await lengthenTogether(weekly);
  expect(subjectsFor(school, desk)).toContain(`${student.name}已報讀普通話（星期六晚上7:00）`);
  expect(subjectsFor(school, tutor)).toContain('课程变动：普通话（星期六晚上7:00）');
});

test("a merged duplicate's mail is found under the account and the learner that are kept", async () => {
  const [kept, duplicate] = await school.students(2);
  await duplicate.join((await school.addClass({ day: 'Friday' })).id);
  await school.settle();
  const { id: userId, learnerId } = kept;
  await school.app.get(Outbox).record('account.merged', { userId, duplicateId: duplicate.id });
  await school.app.get(Outbox).record('learner.merged', { userId, learnerId, duplicateId: duplicate.learnerId });
  await school.settle();
  const { items } = await ok(school.admin.get(`/admin/emails?learnerId=${learnerId}&kind=joined`));
  expect(items).toMatchObject([{ toAddress: duplicate.email, userId, learnerId }]);
});

test('a mail that cannot be written holds up no other', async () => {
  const [broken, other] = await school.students(2);
  const weekly = await school.addClass({ day: 'Sunday' });
  for (const family of [broken, other]) await family.join(weekly.id);
  await school.settle();
  await school.database.pool.query(`update users set prefs = '{"timeZone": "Nowhere/Land"}' where id = $1`, [
    broken.id,
  ]);
  await school.travel('2027-03-06T20:00+08:00');
  expect(subjectsFor(school, other)).toContain('Reminder: Mandarin, Sunday 7 March 2027, 7:00 PM');
  expect(await logOf(school, broken, 'reminder')).toMatchObject([{ status: 'queued' }]);
});
