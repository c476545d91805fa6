import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR } from '../../backend/src/platform/clock.ts';
import { ok } from '../support/client.ts';
import { MONDAY, WEDNESDAY, answer, newCourse, offerOf, requestOf } from '../support/forming.ts';
import { startSchool, type School } from '../support/school.ts';

let school: School;
beforeAll(async () => {
  school = await startSchool();
});
afterAll(() => school.stop());

async function statusOf(classId: string) {
  await school.settle();
  return (await ok(school.admin.get(`/admin/classes/${classId}`))).status;
}

async function travel(milliseconds: number) {
  await school.travel(milliseconds);
  await school.admin.logIn();
}

test('after a decline the reserve is invited, and the class starts at its minimum', async () => {
  const course = await newCourse(school, { maxSize: 3 });
  const [first, second, decliner] = await course.waiters(3);
  await travel(DAY);
  const reserve = await course.waiter();
  expect(await course.requests('reason=seats_taken')).toMatchObject([{ id: reserve.requestId }]);
  const classId = await course.approve();
  expect(await requestOf(first)).toMatchObject({ status: 'offered', classId });

  await Promise.all([answer(first, 'accept'), answer(second, 'accept'), answer(decliner, 'decline')]);
  expect(await statusOf(classId)).toBe('pending');
  await answer(reserve, 'accept');
  expect(await statusOf(classId)).toBe('full');
  expect(await requestOf(decliner)).toMatchObject({ status: 'waiting', waitedDays: 1 });

  await travel(8 * DAY);
  await ok(first.delete(`/enrollments/${(await first.enrollments())[0].id}`));
  expect(await course.proposals(), 'neither the declined time nor someone who left after a lesson').toEqual([]);
  expect(await requestOf(first)).toMatchObject({ status: 'placed' });
});

test('without a reserve the class dissolves, all keep their dates, and the declined time is not offered again', async () => {
  const course = await newCourse(school);
  const waiters = await course.waiters(3, [...MONDAY, ...WEDNESDAY]);
  await travel(2 * DAY);
  const [declined] = await course.proposals();
  const classId = await course.approve();
  await answer(waiters[0], 'accept');
  await answer(waiters[1], 'decline');

  expect(await statusOf(classId)).toBe('cancelled');
  expect(await course.requests()).toMatchObject(Array(3).fill({ status: 'waiting', waitedDays: 2 }));
  expect(await course.proposals()).toMatchObject([{ ...declined.otherTimes[0], otherTimes: [] }]);
});

test('two expiries pause a request until someone resumes it', async () => {
  const course = await newCourse(school);
  const [silent, ...keen] = await course.waiters(3, [...MONDAY, ...WEDNESDAY, 'Friday-8:00 PM']);
  for (const status of ['waiting', 'paused']) {
    await course.approve();
    for (const waiter of keen) await answer(waiter, 'accept');
    await travel(3 * DAY + HOUR);
    expect(await requestOf(silent)).toMatchObject({ status });
  }
  expect(await course.proposals()).toEqual([]);
  expect(await course.requests('status=paused')).toMatchObject([{ id: silent.requestId }]);

  await ok(school.admin.post(`/admin/availability/${silent.requestId}/resume`));
  expect(await course.proposals()).toMatchObject([{ otherTimes: [], members: Array(3).fill({ waitedDays: 6 }) }]);
});

test('a class that is still pending after seven days dissolves', async () => {
  await ok(school.admin.patch('/admin/settings', { offerHours: 168 }));
  onTestFinished(() => ok(school.admin.patch('/admin/settings', { offerHours: 48 })));
  const course = await newCourse(school, { maxSize: 3 });
  const [decliner] = await course.waiters(3);
  const classId = await course.approve();
  const reserve = await course.waiter();
  const others = (await course.requests('status=offered')).filter(({ id }) => id !== decliner.requestId);
  for (const { enrollmentId } of others) await ok(school.admin.post(`/admin/enrollments/${enrollmentId}/accept`));

  await travel(6 * DAY);
  await answer(decliner, 'decline');
  expect(await statusOf(classId)).toBe('pending');
  expect(await offerOf(reserve)).toMatchObject({ classId });
  await travel(DAY);
  expect(await statusOf(classId)).toBe('cancelled');
  expect(await requestOf(reserve)).toMatchObject({ status: 'waiting', waitedDays: 7 });
});
