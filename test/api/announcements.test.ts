import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { HSK_3, MONDAY } from '../support/forming.ts';
import { schoolForTest } from '../support/school.ts';

const WORDS = { subject: 'Sample <notice>', message: 'Made up & <b>plain</b>.' };

test('goes once to each current family, or to those of some classes, in its language', async () => {
  const school = await schoolForTest();
  const { admin, mailbox } = school;
  const tutor = await school.addTutor({ email: 'tutor@example.com' });
  const room = await ok(admin.post('/admin/rooms', { name: 'Sample Room' }));
  const meetings = ['Monday', 'Thursday'].map((day) => ({ day, time: '4:00 PM' }));
  const twice = await school.addClass({ ...meetings[0], meetings, roomId: room.id, tutorId: tutor.id, totalSpots: 1 });
  const cantonese = await school.addClass({ classTypeId: school.cantonese, lastDate: '2027-03-31' });
  const [both, second, waitlisted, waiting, left] = await school.students(6);
  await both.join(twice.id);
  for (const student of [both, second]) await student.join(cantonese.id);
  await waitlisted.join(twice.id, { waitlist: true });
  await ok(waiting.post('/availability', { classTypeId: school.mandarin, availabilities: MONDAY, ...HSK_3 }));
  await ok(left.delete(`/enrollments/${(await left.join(cantonese.id)).id}`));
  await ok(second.patch('/me', { prefs: { language: 'zh-Hans' } }));
  const { termId } = await ok(
    admin.post('/admin/terms', {
      classIds: [cantonese.id],
      firstDate: '2027-04-05',
      lastDate: '2027-04-30',
      offerSeats: true,
    }),
  );
  await school.settle();
  mailbox.clear();

  const desk = await school.desk();
  const count = async (narrowing) =>
    (await ok(desk.post('/admin/announcements?dryRun=true', { ...WORDS, ...narrowing }))).families;
  const narrowings = [
    {},
    { day: 'Thursday' },
    { classTypeId: school.cantonese },
    { tutorId: tutor.id },
    { roomId: room.id },
    { termId },
    { termId, day: 'Monday' },
  ];
  expect(await Promise.all(narrowings.map(count))).toEqual([4, 1, 2, 1, 1, 2, 0]);
  expect((await desk.post('/admin/announcements', { ...WORDS, day: 'Sunday' })).body.code).toBe('nobody_to_contact');
  expect(
    (await desk.post('/admin/announcements', { ...WORDS, translations: { 'zh-Hans': { subject: '示例' } } })).body
      .errors,
  ).toEqual({ 'translations.zh-Hans.message': 'Please write a message' });

  const body = { ...WORDS, includeTutors: true, translations: { 'zh-Hans': { subject: '示例', message: '虚构。' } } };
  const answers = await Promise.all([desk, admin].map((staff) => staff.post('/admin/announcements', body)));
  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 201]);
  await school.settle();
  const announced = mailbox.all.filter(({ subject }) => [WORDS.subject, '示例'].includes(subject));
  expect(announced.map(({ to }) => to).toSorted()).toEqual(
    [both, second, waitlisted, waiting, tutor].map(({ email }) => email).toSorted(),
  );
  expect(mailbox.to(second.email)).toMatchObject([{ subject: '示例' }]);
  expect(mailbox.to(both.email)[0].html).toContain('Made up &amp; &lt;b&gt;plain');
  expect((await ok(desk.get('/admin/announcements'))).items).toMatchObject([
    { states: { told: 5 }, translations: body.translations },
  ]);
});
