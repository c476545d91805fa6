/** Starting a new term over a timetable that staff have worked on. It is Monday 1 March 2027. */
import { Client as Connection } from 'pg';
import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { lessonOn, lessonsOf } from '../support/lessons.ts';
import { runningClass } from '../support/running-class.ts';

test('a new term keeps what staff had settled, tells each person once, and is not offered for copying', async () => {
  const { school, admin, tutor, cover, weekly, student, act, mailsOf, addChild } = await runningClass();
  const friday = await school.addClass({ day: 'Friday', tutorId: tutor.id });
  const child = await addChild('Sample Child');
  for (const { id } of [weekly, friday]) await student.join(id, { learnerId: child });
  await act('2027-04-06', 'cancel');
  await act('2027-04-13', 'move', { date: '2027-04-14', time: '5:00 PM' });
  await act('2027-04-20', 'substitute', { tutorId: cover.id });
  const rest = await ok(admin.post('/admin/closures', { name: 'Break', firstDate: '2027-04-27' }));
  await ok(admin.put(`/admin/closures/${rest.closures[0].id}/opt-outs/${weekly.id}`));

  const term = { classIds: [weekly.id, friday.id], firstDate: '2027-04-01', lastDate: '2027-04-30' };
  const { answer, to, count } = await mailsOf(() => ok(admin.post('/admin/terms', term)));
  expect(answer.classes[0]).toMatchObject({ carriedOver: 4, lessons: 3 });
  expect(await lessonsOf(school, answer.classes[0].newClassId)).toMatchObject([
    { date: '2027-04-06', isCancelled: true },
    { date: '2027-04-14', time: '5:00 PM', isCancelled: false },
    { date: '2027-04-20', tutorId: cover.id },
    { date: '2027-04-27', isCancelled: false },
  ]);
  expect([to(student).length, to(tutor).length, count]).toEqual([1, 1, 2]);
  expect(to(tutor)[0].text).toMatch(/Class confirmed[\s\S]*Class changed/i);
  expect((await ok(admin.get('/admin/terms/classes'))).items).toEqual([]);
});

test('a new term leaves a lesson that was brought forward with its members, and carries their leave', async () => {
  const { school, admin, tutor, weekly, student, act, mailsOf } = await runningClass();
  await act('2027-04-13', 'move', { date: '2027-03-10', time: '5:00 PM' });
  const marks = [{ learnerId: student.learnerId, status: 'excused' }];
  await ok(admin.patch(`/admin/lessons/${(await lessonOn(school, weekly.id, '2027-04-20')).id}/attendance`, { marks }));

  const term = { classIds: [weekly.id], firstDate: '2027-04-01', lastDate: '2027-04-30' };
  const { answer, to } = await mailsOf(() => ok(admin.post('/admin/terms', term)));
  const [{ newClassId }] = answer.classes;
  expect(await lessonOn(school, weekly.id, '2027-03-10')).toMatchObject({ isCancelled: false, learners: 1 });
  expect(await lessonOn(school, newClassId, '2027-04-13')).toMatchObject({ isCancelled: true });
  expect(to(tutor)[0].text).not.toMatch(/You now teach|To be confirmed/);
  const { comingLessons } = await ok(admin.get(`/admin/students/${student.learnerId}`));
  expect(comingLessons.map(({ isCancelled }) => isCancelled)).toEqual(Array(6).fill(false));

  const offer = (await student.enrollments()).find(({ status }) => status === 'offered');
  await ok(student.post(`/enrollments/${offer.id}/accept`));
  const register = `/admin/lessons/${(await lessonOn(school, newClassId, '2027-04-20')).id}/attendance`;
  expect((await ok(admin.get(register))).items).toMatchObject(marks);
});

test('while a new term waits for one class, the others can be booked and its progress shows', async () => {
  const { school, admin, weekly } = await runningClass({}, { workers: false });
  const [stuck, last] = [await school.addClass({ day: 'Wednesday' }), await school.addClass({ day: 'Friday' })];
  const blocker = new Connection(school.database.url);
  await blocker.connect();
  await blocker.query(`begin; select from classes where id = '${stuck.id}' for update`);
  const progressId = crypto.randomUUID();
  const term = { classIds: [weekly.id, stuck.id, last.id], firstDate: '2027-04-01', lastDate: '2027-06-30' };
  const preview = ok(admin.post(`/admin/terms?dryRun=true&progressId=${progressId}`, term));
  await expect.poll(() => ok(admin.get(`/admin/terms/progress/${progressId}`))).toEqual({ done: 1, total: 3 });

  const newcomer = await school.student();
  for (const { id } of [weekly, last]) expect((await newcomer.join(id)).status).toBe('enrolled');
  await blocker.end();
  expect((await preview).classes.map(({ problem }) => problem)).toEqual([null, null, null]);
});
