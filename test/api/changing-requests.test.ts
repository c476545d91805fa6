import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { HSK_3, MONDAY, WEDNESDAY, newCourse, offerOf, requestOf } from '../support/forming.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile();

const addChild = (parent) => ok(parent.post('/me/learners', { name: 'Sample Child', ageBand: 'primary' }));
const openRequests = async (parent) => (await ok(parent.get('/me/availability'))).items;

test('an edited request moves to another learner with its date, once, and only within the family', async () => {
  const course = await newCourse(school);
  const [parent, stranger] = [await course.waiter(), await course.waiter()];
  const { submittedAt } = await requestOf(parent);
  const child = await addChild(parent);
  const move = (replacesId) => course.submit(parent, WEDNESDAY, { ...HSK_3, learnerId: child.id, replacesId });
  school.clock.advance(60_000);

  expect((await move(stranger.requestId)).status).toBe(404);
  expect((await ok(move(parent.requestId))).isChanged).toBe(true);
  expect((await ok(move(parent.requestId))).isChanged).toBe(false);

  expect(await openRequests(parent)).toMatchObject([
    { learnerId: child.id, track: 'hsk:3:primary', availabilities: WEDNESDAY, submittedAt },
  ]);
  expect((await requestOf(parent)).status).toBe('withdrawn');
});

test("a removed child's request is kept as withdrawn, without their name", async () => {
  const course = await newCourse(school);
  const parent = await school.student();
  const child = await addChild(parent);
  const { id } = await ok(course.submit(parent, MONDAY, { ...HSK_3, learnerId: child.id }));

  await ok(parent.delete(`/me/learners/${child.id}`));

  expect(await course.requests('status=withdrawn')).toMatchObject([
    { id, learnerName: 'Removed learner', email: parent.email },
  ]);
  expect((await ok(parent.get(`/availability/${id}`))).status).toBe('withdrawn');
  expect(await course.heatmap()).toEqual({});
});

test('a request that holds an offer cannot move, and withdrawing it ends the offer only when asked to', async () => {
  const course = await newCourse(school);
  const [keeps, ends, byStaff] = await course.waiters(5);
  await course.approve();

  const moving = { ...HSK_3, learnerId: (await addChild(keeps)).id, replacesId: keeps.requestId };
  expect((await course.submit(keeps, MONDAY, moving)).body.code).toBe('request_has_spot');

  await ok(keeps.delete(`/availability/${keeps.requestId}`));
  await ok(ends.delete(`/availability/${ends.requestId}?declineOffer=true`));
  await ok(school.admin.delete(`/admin/availability/${byStaff.requestId}?declineOffer=true`));

  expect(await offerOf(keeps)).toBeDefined();
  for (const waiter of [ends, byStaff]) expect(await waiter.enrollments()).toMatchObject([{ status: 'declined' }]);
  expect(await course.requests('status=withdrawn')).toHaveLength(3);
});
