/** Matching with rooms, "if needed" marks, siblings and the school's own grid. */
import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { HSK_3, MONDAY, newCourse, WEDNESDAY } from '../support/forming.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile();

test('one room takes one class, the others hear why, and approval gives the class its room', async () => {
  const room = await ok(school.admin.post('/admin/rooms', { name: 'Sample Room' }));
  const course = await newCourse(school, { needsRoom: true, minSize: 2 });
  await course.waiters(3, MONDAY);
  await course.waiters(2, MONDAY, { goal: 'hsk', goalLevel: '6' });
  expect(await course.proposals()).toMatchObject([{ roomId: room.id, track: 'hsk:3:adult' }]);
  expect((await course.requests()).filter(({ reason }) => reason === 'no_room')).toHaveLength(2);

  const classId = await course.approve();
  expect(await ok(school.admin.get(`/admin/classes/${classId}`))).toMatchObject({ roomName: 'Sample Room' });
  expect(await course.proposals()).toEqual([]);
  const [miss] = await course.nearMisses('no_room');
  expect((await ok(school.admin.post(`/admin/near-misses/${miss.id}/apply`))).offeredTo).toHaveLength(2);
  const { items } = await ok(school.admin.get(`/admin/classes?track=hsk:6:adult`));
  expect(items).toMatchObject([{ roomId: null }]);
});

test('an "if needed" hour is used only when it places more', async () => {
  const course = await newCourse(school, { minSize: 2 });
  await course.waiter(WEDNESDAY, { ...HSK_3, ifNeeded: MONDAY });
  await course.waiter([...MONDAY, ...WEDNESDAY]);
  expect(await course.proposals()).toMatchObject([{ day: 'Wednesday' }]);
  await course.waiter(MONDAY);
  const [{ day, members }] = await course.proposals();
  expect([day, members.map(({ isIfNeeded }) => isIfNeeded).toSorted()]).toEqual(['Monday', [false, false, true]]);
});

test('siblings come at the same hour where they can, and staff see when they cannot', async () => {
  const course = await newCourse(school, { minSize: 1 });
  const parent = await school.student();
  const [elder, younger] = await Promise.all(
    ['Sample Elder', 'Sample Younger'].map((name) => ok(parent.post('/me/learners', { name, ageBand: 'primary' }))),
  );
  const wish = ({ id }, marks, goalLevel) =>
    ok(course.submit(parent, marks, { learnerId: id, goal: 'hsk', goalLevel, withSiblings: true }));
  await wish(elder, [...MONDAY, ...WEDNESDAY], '4');
  await wish(younger, WEDNESDAY, '1');
  expect(await course.proposals()).toMatchObject(Array(2).fill({ day: 'Wednesday', members: [{ siblingsApart: [] }] }));

  await wish(elder, MONDAY, '4');
  const monday = (await course.proposals()).find(({ day }) => day === 'Monday');
  expect(monday.members[0].siblingsApart).toEqual([
    { name: 'Sample Younger', at: { day: 'Wednesday', time: '7:00 PM' } },
  ]);
});

test('a wider grid takes Sundays and late hours, and leaves the meaning of earlier marks alone', async () => {
  const course = await newCourse(school, { minSize: 2 });
  const evening = ['Friday-7:30 PM', 'Friday-8:00 PM'];
  expect((await course.submit(await school.student(), ['Sunday-9:00 PM'])).status).toBe(400);
  await course.waiter(evening);

  const wider = { gridDays: ['Monday', 'Wednesday', 'Friday', 'Sunday'], gridLastTime: '10:00 PM' };
  await ok(school.admin.patch('/admin/settings', wider));
  await course.waiter(['Friday-8:00 PM']);
  await course.waiters(2, ['Sunday-9:00 PM']);
  // The first learner was never asked about 8:30 PM, so a lesson from 8:00 still suits them.
  const starts = (await course.proposals()).map(({ day, time }) => `${day} ${time}`);
  expect(starts.toSorted()).toEqual(['Friday 8:00 PM', 'Sunday 9:00 PM']);
  expect((await school.admin.patch('/admin/settings', { gridFirstTime: '10:30 PM' })).status).toBe(400);
});
