import { afterAll, beforeAll, expect, test } from 'vitest';
import { DAY } from '../../backend/src/platform/clock.ts';
import { ok } from '../support/client.ts';
import { HSK_3, MONDAY, WEDNESDAY, newCourse, requestOf } from '../support/forming.ts';
import { startSchool, type School } from '../support/school.ts';

let school: School;
beforeAll(async () => {
  school = await startSchool({ workers: false });
});
afterAll(() => school.stop());

test('bad input names its field and stores nothing', async () => {
  const student = await school.student();
  const good = { classTypeId: school.mandarin, availabilities: MONDAY };
  const cases: [object, string, string][] = [
    [{ ...HSK_3, classTypeId: undefined }, 'classTypeId', 'Class type information is missing. Please try again.'],
    [{ ...HSK_3, availabilities: [] }, 'availabilities', 'Please select at least one time slot'],
    [
      { ...HSK_3, availabilities: ['Sunday-9:00 AM'] },
      'availabilities',
      'Sunday at 9:00 AM is outside the days and hours',
    ],
    [{}, 'goal', 'Please select your learning goal'],
    [{ cantoneseLevel: 'beginner' }, 'goal', 'Please select your learning goal'],
    [{ goal: 'hsk' }, 'goalLevel', 'Please select your HSK level'],
    [{ goal: 'hsk', goalLevel: '7' }, 'goalLevel', 'Please select your HSK level'],
    [{ goal: 'exam' }, 'examType', 'Please select your exam'],
    [{ goal: 'exam', examType: 'IB HL', examYearPhase: 'F4' }, 'examYearPhase', 'Please select your year or phase'],
    [{ ...HSK_3, classTypeId: school.cantonese }, 'cantoneseLevel', 'Please select your Cantonese level'],
  ];
  for (const [fields, field, message] of cases) {
    const { status, body } = await student.post('/availability', { ...good, ...fields });
    expect([status, body.errors]).toEqual([400, { [field]: expect.stringContaining(message) }]);
  }
  expect(await ok(student.get('/me/availability'))).toEqual({ items: [], total: 0 });
});

test('submitting again edits the one open request and keeps its date', async () => {
  const course = await newCourse(school);
  const student = await school.student();
  const clicks = await Promise.all([course.submit(student, MONDAY), course.submit(student, MONDAY)]);
  expect(clicks.map(({ status }) => status).sort()).toEqual([200, 201]);

  school.clock.advance(3 * DAY);
  const exam = { goal: 'exam', examType: 'IB HL', examYearPhase: 'Year 1' };
  const edit = await course.submit(student, [...WEDNESDAY, ...WEDNESDAY].reverse(), { ...exam, goalLevel: '3' });
  const { id, submittedAt } = clicks[0].body;
  expect(edit.status).toBe(200);
  expect(edit.body).toMatchObject({
    id,
    submittedAt,
    waitedDays: 3,
    availabilities: WEDNESDAY,
    ...exam,
    goalLevel: null,
  });
});

test("a parent asks for each child apart, and cannot see or touch another family's request", async () => {
  const course = await newCourse(school);
  const [parent, stranger] = await Promise.all([course.waiter(), school.student()]);
  const child = await ok(parent.post('/me/learners', { name: 'Sample Child', ageBand: 'primary' }));
  const forChild = { ...HSK_3, learnerId: child.id };
  expect(await ok(course.submit(parent, MONDAY, forChild))).toMatchObject({ track: 'hsk:3:primary' });
  expect((await ok(parent.get('/me/availability'))).total).toBe(2);

  const path = `/availability/${parent.requestId}`;
  const attempts = await Promise.all([
    course.submit(stranger, MONDAY, forChild),
    stranger.get(path),
    stranger.delete(path),
    stranger.post(`${path}/resume`),
    stranger.post(`${path}/hints`, { kind: 'extra_time', day: 'Monday', time: '7:00 PM' }),
  ]);
  expect(attempts.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404]);
});

test('the heatmap counts learners only while they wait', async () => {
  const course = await newCourse(school);
  expect(await course.heatmap()).toEqual({});
  const [joiner, leaver] = await course.waiters(2);
  await course.waiter(['Monday-7:00 PM']);
  expect(await course.heatmap()).toEqual({ 'Monday-7:00 PM': 3, 'Monday-7:30 PM': 2 });

  const seat = await joiner.join((await school.addClass({ classTypeId: course.id })).id);
  await ok(leaver.delete(`/availability/${leaver.requestId}`));
  expect(await course.heatmap()).toEqual({ 'Monday-7:00 PM': 1 });
  expect(await requestOf(joiner)).toMatchObject({ status: 'placed', enrollmentId: seat.id });

  await ok(joiner.delete(`/enrollments/${seat.id}`));
  expect(await course.heatmap()).toEqual({ 'Monday-7:00 PM': 2, 'Monday-7:30 PM': 1 });
});

test('a member who asks for a second class starts a new wait', async () => {
  const course = await newCourse(school);
  const member = await course.waiter();
  await member.join((await school.addClass({ classTypeId: course.id })).id);
  school.clock.advance(DAY);
  expect(await course.submit(member, WEDNESDAY)).toMatchObject({
    status: 201,
    body: { status: 'waiting', waitedDays: 0 },
  });
  expect(await requestOf(member)).toMatchObject({ status: 'placed' });
});

test('staff enter and withdraw a request for a family', async () => {
  const course = await newCourse(school);
  const student = await school.student();
  const body = { classTypeId: course.id, learnerId: student.learnerId, availabilities: MONDAY, ...HSK_3 };
  const { id } = await ok(school.admin.post('/admin/availability', body));
  expect((await ok(student.get('/me/availability'))).items).toMatchObject([{ id, status: 'waiting' }]);

  for (let click = 0; click < 2; click++) await ok(school.admin.delete(`/admin/availability/${id}`));
  expect((await ok(student.get('/me/availability'))).items).toEqual([]);
  expect((await student.post(`/availability/${id}/resume`)).body.code).toBe('request_closed');
});

test('a class type with requests cannot be deleted, and archiving it stops only new ones', async () => {
  const course = await newCourse(school);
  const waiter = await course.waiter();
  expect((await school.admin.delete(`/admin/class-types/${course.id}`)).body.code).toBe('class_type_in_use');

  await ok(school.admin.patch(`/admin/class-types/${course.id}`, { isActive: false }));
  expect((await course.submit(await school.student(), MONDAY)).body.code).toBe('class_type_archived');
  expect((await course.submit(waiter, WEDNESDAY)).status).toBe(200);
  expect(await course.heatmap()).toEqual({ 'Wednesday-7:00 PM': 1, 'Wednesday-7:30 PM': 1 });
});
