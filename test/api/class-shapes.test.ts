/** Several meetings, own levels, and who can find a class. */
import { describe, expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { newCourse, requestOf } from '../support/forming.ts';
import { lessonsOf } from '../support/lessons.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile();
const at = (day: string, time = '5:15 PM') => ({ day, time });

describe('a class with several meetings', () => {
  const weekOf = async (id) =>
    (await lessonsOf(school, id)).filter(({ isCancelled }) => !isCancelled).map(({ date, time }) => `${date} ${time}`);

  test('has a lesson for each, and one enrollment', async () => {
    const meetings = [at('Thursday', '8:30 PM'), at('Tuesday')];
    const weekly = await school.addClass({
      day: undefined,
      time: undefined,
      meetings,
      lessonMinutes: 45,
      lastDate: '2027-03-07',
    });
    expect(weekly).toMatchObject({ ...at('Tuesday'), meetings: meetings.toReversed() });
    expect(await weekOf(weekly.id)).toEqual(['2027-03-02 5:15 PM', '2027-03-04 8:30 PM']);
    const student = await school.student();
    const seat = await student.join(weekly.id);
    expect((await ok(student.get(`/enrollments/${seat.id}/calendar`))).lessons).toHaveLength(2);

    const other = await school.addClass(at('Thursday', '9:00 PM'));
    expect((await student.post(`/classes/${other.id}/enrollments`)).body).toMatchObject({
      code: 'learner_clash',
      detail: expect.stringContaining('Thursday'),
    });

    await ok(school.admin.patch(`/admin/classes/${weekly.id}`, { day: 'Wednesday' }));
    expect(await weekOf(weekly.id)).toEqual(['2027-03-03 5:15 PM', '2027-03-04 8:30 PM']);
    await ok(school.admin.patch(`/admin/classes/${weekly.id}`, { meetings: [at('Wednesday')] }));
    expect(await weekOf(weekly.id)).toEqual(['2027-03-03 5:15 PM']);
    await student.join(other.id);
    expect(
      (
        await school.admin.patch(`/admin/classes/${weekly.id}`, {
          meetings: [at('Wednesday'), at('Thursday', '8:30 PM')],
        })
      ).status,
    ).toBe(409);
  });

  test.each([[[]], [[at('Monday'), at('Monday', '5:45 PM')]], [Array(8).fill(at('Monday'))]])(
    'refuses %j',
    async (meetings) => {
      const { body } = await school.admin.post('/admin/classes', {
        classTypeId: school.mandarin,
        totalSpots: 5,
        meetings,
      });
      expect(Object.keys(body.errors)).toEqual(['meetings']);
    },
  );
});

test('an unlisted class is joined by its link, and a private one is 404 to all but its members', async () => {
  const course = await newCourse(school, { name: 'Sample Hidden' });
  const classTypeId = course.id;
  const unlisted = await school.addClass({ classTypeId, visibility: 'unlisted', track: 'hsk:3:adult' });
  const hidden = await school.addClass({ classTypeId, visibility: 'private', day: 'Friday' });
  const [member, stranger] = await school.students(2);
  expect((await ok(stranger.get('/classes?classType=Sample Hidden'))).total).toBe(0);
  await stranger.join(unlisted.id);
  const waiter = await course.waiter(['Tuesday-7:00 PM']);
  expect([await course.proposals(), (await requestOf(waiter)).hints]).toEqual([[], []]);

  await ok(school.admin.post(`/admin/classes/${hidden.id}/enrollments`, { learnerId: member.learnerId }));
  const answers = [
    school.visitor().get(`/classes/${hidden.id}`),
    stranger.get(`/classes/${hidden.id}`),
    stranger.post(`/classes/${hidden.id}/enrollments`, { waitlist: true }),
    member.get(`/classes/${hidden.id}`),
  ];
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([404, 404, 404, 200]);
});

test("a school's own levels work in classes, requests, matching and filters, and follow a new name", async () => {
  const { admin } = school;
  const course = await newCourse(school, { minSize: 2 });
  const addLevel = (body) => admin.post(`/admin/class-types/${course.id}/levels`, body);
  const primary = await ok(addLevel({ name: 'P3', ageBands: ['primary'] }));
  const open = await ok(addLevel({ name: 'K2 拼音' }));
  expect((await addLevel({ name: 'p3' })).body.errors).toHaveProperty('name');
  await ok(admin.patch(`/admin/levels/${open.id}`, { position: 1 }));
  expect((await ok(school.visitor().get(`/class-types/${course.id}`))).levels.map(({ name }) => name)).toEqual([
    'K2 拼音',
    'P3',
  ]);

  const adult = await school.student();
  expect((await course.submit(adult, ['Monday-4:00 PM'], { track: primary.track })).body.errors).toEqual({
    track: 'This level is for another age group',
  });
  expect(
    (
      await admin.post('/admin/classes', {
        classTypeId: school.mandarin,
        ...at('Monday'),
        totalSpots: 5,
        track: open.track,
      })
    ).body.errors,
  ).toHaveProperty('track');

  const weekly = await school.addClass({ classTypeId: course.id, track: primary.track });
  await course.waiters(2, ['Monday-4:00 PM'], { track: open.track });
  expect(await course.proposals()).toMatchObject([{ track: open.track, members: [{}, {}] }]);
  for (const { id } of [primary, open]) expect((await admin.delete(`/admin/levels/${id}`)).status).toBe(409);

  const renamed = await ok(admin.patch(`/admin/levels/${primary.id}`, { name: 'Primary 3' }));
  expect((await ok(school.visitor().get(`/classes?track=${renamed.track}`))).items).toMatchObject([{ id: weekly.id }]);
  const { track } = await ok(admin.patch(`/admin/levels/${open.id}`, { name: 'K2' }));
  expect(await course.proposals()).toMatchObject([{ track, members: [{}, {}] }]);
});
