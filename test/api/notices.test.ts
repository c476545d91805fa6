import { expect, test } from 'vitest';
import { Classes } from '../../backend/src/classes/timetable/classes.ts';
import { Changes } from '../../backend/src/platform/events/changes.ts';
import { ok } from '../support/client.ts';
import { logOf, onlyMail, subjectsFor } from '../support/mail.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile();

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
