import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DAY } from '../../backend/src/platform/clock.ts';
import { ok } from '../support/client.ts';
import { MONDAY, WEDNESDAY, answer, namesOf, newCourse, offerOf, requestOf, type Waiter } from '../support/forming.ts';
import { startSchool, type School } from '../support/school.ts';

let school: School;
beforeAll(async () => {
  school = await startSchool();
});
afterAll(() => school.stop());

const act = (id: string, action: 'apply' | 'invite') => school.admin.post(`/admin/near-misses/${id}/${action}`);
const take = (waiter: Waiter, hint: object) => waiter.post(`/availability/${waiter.requestId}/hints`, hint);
const eventsOf = (name: string, { learnerId }: Waiter) =>
  school.database.rows(sql`select payload from events where name = ${name} and learner_id = ${learnerId}`);

test('someone 30 minutes off gets no class, but a hint that forms it in one tap', async () => {
  const course = await newCourse(school);
  const monday = (...times: string[]) => course.waiter(times.map((time) => `Monday-${time} PM`));
  const waiters = await Promise.all([monday('4:00', '4:30'), monday('4:00', '4:30', '5:00'), monday('4:30', '5:00')]);
  expect(await course.proposals()).toEqual([]);
  expect(await course.requests('reason=no_shared_hour')).toHaveLength(3);
  expect((await course.nearMisses())[0]).toMatchObject({
    kind: 'half_hour_off',
    marks: { length: 1 },
    learners: { length: 3 },
  });

  const late = waiters[2];
  const request = await requestOf(late);
  expect(request.hints).toMatchObject([{ kind: 'extra_time', time: '4:00 PM', marks: ['Monday-4:00 PM'], others: 2 }]);
  for (const other of waiters.slice(0, 2)) {
    expect(JSON.stringify(request)).not.toMatch(new RegExp(`${other.name}|${other.learnerId}|${other.requestId}`));
  }
  expect((await take(late, { ...request.hints[0], day: 'Friday' })).body.code).toBe('suggestion_gone');
  await ok(take(late, request.hints[0]));
  expect(await course.proposals()).toMatchObject([{ day: 'Monday', time: '4:00 PM' }]);
  expect(await course.nearMisses()).toEqual([]);
});

test('a hint names an existing class of the same level, and taking it gives a seat', async () => {
  const course = await newCourse(school);
  const { id: classId } = await school.addClass({ classTypeId: course.id, track: 'hsk:3:adult' });
  await school.addClass({ classTypeId: course.id, track: 'hsk:4:adult' });
  const waiter = await course.waiter();
  const { hints } = await requestOf(waiter);
  expect(hints).toMatchObject([{ kind: 'existing_class', classId, day: 'Tuesday', spotsLeft: 5 }]);
  for (let tap = 0; tap < 2; tap++)
    expect(await ok(take(waiter, hints[0]))).toMatchObject({ status: 'placed', classId });
  expect(await waiter.enrollments()).toMatchObject([{ classId, status: 'enrolled' }]);
});

test('a learner one level away sees that class only once staff have invited them', async () => {
  const course = await newCourse(school);
  const [neighbour] = await Promise.all([course.waiter(MONDAY, { goal: 'hsk', goalLevel: '4' }), course.waiters(2)]);
  const [miss] = await course.nearMisses();
  expect(miss).toMatchObject({ kind: 'neighbouring_level', fromTrack: 'hsk:4:adult', asked: { name: neighbour.name } });
  expect((await requestOf(neighbour)).hints).toEqual([]);

  await Promise.all([ok(act(miss.id, 'invite')), ok(act(miss.id, 'invite'))]);
  expect(await eventsOf('request.invited', neighbour)).toHaveLength(1);
  const [hint] = (await requestOf(neighbour)).hints;
  expect(await ok(take(neighbour, hint))).toMatchObject({ goalLevel: '3' });
  expect(await course.proposals()).toHaveLength(1);
  expect((await act(miss.id, 'apply')).body.code).toBe('suggestion_gone');
});

test('one more seat takes the last person, in a proposal and in a running class', async () => {
  const course = await newCourse(school, { maxSize: 3 });
  await course.waiters(4);
  await ok(act((await course.nearMisses('one_more_seat'))[0].id, 'apply'));
  expect(await course.proposals()).toMatchObject([{ totalSpots: 4, members: { length: 4 } }]);

  const classId = await course.approve();
  const fifth = await course.waiter();
  await ok(act((await course.nearMisses('one_more_seat'))[0].id, 'apply'));
  expect(await offerOf(fifth)).toMatchObject({ classId, class: { totalSpots: 5 } });
});

test('a class that lacks one person can be opened anyway', async () => {
  const course = await newCourse(school);
  const pair = await course.waiters(2);
  const [miss] = await course.nearMisses();
  expect([miss.kind, namesOf(miss.learners)]).toEqual(['one_more_person', namesOf(pair)]);
  const clicks = await Promise.all([act(miss.id, 'apply'), act(miss.id, 'apply')]);
  expect(clicks.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await offerOf(pair[1])).toMatchObject({ class: { status: 'active', day: 'Monday', spotsLeft: 3 } });
});

test("a tutor's yes adds their hours and forms the class", async () => {
  const course = await newCourse(school, { needsTutor: true });
  const tutor = await school.addTutor({ availability: ['Saturday-9:00 AM'] });
  await course.waiters(3, ['Saturday-2:00 PM']);
  const [miss] = await course.nearMisses();
  expect(miss).toMatchObject({
    kind: 'tutor_could_cover',
    asked: { id: tutor.id },
    marks: ['Saturday-2:00 PM', 'Saturday-2:30 PM'],
  });
  await ok(act(miss.id, 'apply'));
  expect(await course.proposals()).toMatchObject([{ tutorId: tutor.id }]);
});

test('a waitlist that could fill a class is pointed out, and gets one at the same hour', async () => {
  const full = await school.addClass({ totalSpots: 3 });
  const students = await school.students(6);
  const long = async () => (await ok(school.admin.get('/admin/long-waitlists'))).items;
  for (const student of students) {
    expect(await long()).toEqual([]);
    await student.join(full.id, { waitlist: true });
  }
  expect(await long()).toMatchObject([{ id: full.id, waitlisted: 3, wouldOffer: 3 }]);

  const { classId } = await ok(school.admin.post(`/admin/long-waitlists/${full.id}/open-class`));
  expect((await school.admin.post(`/admin/long-waitlists/${full.id}/open-class`)).status).toBe(409);
  for (const student of students.slice(3)) await answer(student, 'accept');
  expect(await ok(school.admin.get(`/classes/${classId}`))).toMatchObject({
    status: 'full',
    day: full.day,
    time: full.time,
  });
});

test('a long wait is noticed once, with the options of that day', async () => {
  const course = await newCourse(school);
  const [lonely] = await Promise.all([course.waiter(WEDNESDAY), course.waiters(2)]);
  await school.travel(13 * DAY);
  expect(await eventsOf('request.waited_long', lonely)).toEqual([]);
  await school.travel(DAY);
  await school.travel(DAY);
  expect(await eventsOf('request.waited_long', lonely)).toMatchObject([
    { payload: { waitedDays: 14, hints: [{ kind: 'extra_time', day: 'Monday', others: 2 }] } },
  ]);
});
