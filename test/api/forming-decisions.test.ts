import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Pools } from '../../backend/src/availability/pool/pools.ts';
import { ClassLifecycle } from '../../backend/src/classes/lifecycle/class-lifecycle.ts';
import { DAY } from '../../backend/src/platform/clock.ts';
import { ok } from '../support/client.ts';
import { MONDAY, WEDNESDAY, answer, namesOf, newCourse, offerOf } from '../support/forming.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile();

type Course = Awaited<ReturnType<typeof newCourse>>;

const edit = (id: string, body: object) => ok(school.admin.patch(`/admin/proposals/${id}`, body));
const decide = (id: string, verb: string, body?: object) => school.admin.post(`/admin/proposals/${id}/${verb}`, body);
const idsOf = (learners: { learnerId: string }[]) => learners.map(({ learnerId }) => learnerId);
const classAt = (id: string) => ok(school.admin.get(`/admin/classes/${id}`));

async function reasonOf(course: Course, { learnerId }: { learnerId: string }) {
  return (await course.requests(`learnerId=${learnerId}`))[0].reason;
}

describe('the reason for waiting', () => {
  test('names a decline, for the learner and for their classmates', async () => {
    const course = await newCourse(school);
    const [decliner, classmate] = await course.waiters(3);
    await course.approve();
    await answer(decliner, 'decline');
    expect([await reasonOf(course, decliner), await reasonOf(course, classmate)]).toEqual([
      'declined',
      'classmate_declined',
    ]);
  });

  test('names staff for a learner whom they unticked, before and after the class fills', async () => {
    const course = await newCourse(school);
    const [unticked, ...kept] = await course.waiters(4);
    const [{ id }] = await course.proposals();
    await edit(id, { learnerIds: idsOf(kept) });
    expect(await reasonOf(course, unticked)).toBe('dismissed');
    await edit(id, { totalSpots: 3 });
    expect(await course.nearMisses()).toEqual([]);
    await course.approve();
    expect(await reasonOf(course, unticked)).toBe('dismissed');
  });

  test("and the near misses go by the proposal's own seats", async () => {
    const course = await newCourse(school, { maxSize: 4 });
    const three = await course.waiters(3);
    const [{ id }] = await course.proposals();
    await edit(id, { totalSpots: 3 });
    const fourth = await course.waiter();
    expect(await reasonOf(course, fourth)).toBe('seats_taken');
    expect(await course.nearMisses()).toMatchObject([{ kind: 'one_more_seat' }]);

    await edit(id, { totalSpots: 6, learnerIds: idsOf([...three, fourth]) });
    expect(await reasonOf(course, await course.waiter())).toBe('ready');
    expect(await course.nearMisses()).toEqual([]);
  });
});

describe('a dismissed proposal', () => {
  test('leaves the other one at its hour alone, and stays away until a request for that hour comes', async () => {
    const course = await newCourse(school);
    await course.waiters(6, [...MONDAY, 'Monday-8:00 PM']);
    const [dismissed, other] = await course.proposals();
    await ok(decide(dismissed.id, 'dismiss'));
    expect(await course.proposals()).toEqual([other]);
    expect(await course.requests('reason=dismissed')).toHaveLength(3);
    expect(await course.nearMisses()).toEqual([]);

    await course.waiter(WEDNESDAY);
    expect(await course.proposals()).toEqual([other]);
    await course.waiter([...MONDAY, 'Monday-8:00 PM']);
    expect((await course.proposals()).flatMap(({ members }) => members)).toHaveLength(7);
  });

  test('is restored with its edits', async () => {
    const course = await newCourse(school);
    const [, ...kept] = await course.waiters(4, [...MONDAY, ...WEDNESDAY]);
    const [{ id, otherTimes }] = await course.proposals();
    const edited = await edit(id, { ...otherTimes[0], totalSpots: 8, learnerIds: idsOf(kept) });
    await ok(decide(id, 'dismiss'));
    expect(await course.proposals()).toEqual([]);
    await ok(decide(id, 'restore'));
    expect(await course.proposals()).toEqual([{ ...edited, version: edited.version + 1 }]);
  });
});

describe('approving', () => {
  test('refuses a first date in the past, and previews without a trace', async () => {
    const course = await newCourse(school);
    const waiters = await course.waiters(3);
    const [proposal] = await course.proposals();
    const past = await decide(proposal.id, 'approve', { firstDate: '2025-03-03' });
    expect([past.status, past.body.errors]).toEqual([400, { firstDate: 'The first date is in the past' }]);

    const preview = await ok(decide(proposal.id, 'approve?dryRun=true'));
    expect(namesOf(preview.offeredTo)).toEqual(namesOf(waiters));
    expect([await course.proposals(), await offerOf(waiters[0])]).toEqual([[proposal], undefined]);
  });

  test('a class below its minimum has its answers due before it starts, and ends if all decline', async () => {
    const course = await newCourse(school);
    const pair = await course.waiters(2);
    await ok(school.admin.post(`/admin/near-misses/${(await course.nearMisses())[0].id}/apply`));
    const { classId, offerExpiresAt } = await offerOf(pair[0]);
    const [firstLesson] = (await ok(school.admin.get(`/admin/lessons?classId=${classId}`))).items;
    expect(Date.parse(firstLesson.startsAt)).toBeGreaterThan(Date.parse(offerExpiresAt));

    for (const [index, status] of ['active', 'cancelled'].entries()) {
      await answer(pair[index], 'decline');
      await school.settle();
      expect(await classAt(classId)).toMatchObject({ status });
    }
  });
});

test('a second class asks the next in line after a decline, and nobody twice', async () => {
  const course = await newCourse(school);
  const full = await school.addClass({ classTypeId: course.id, totalSpots: 3 });
  const students = await school.students(7);
  for (const student of students) await student.join(full.id, { waitlist: true });
  const [first, second, , fourth] = students.slice(3);
  const { classId } = await ok(school.admin.post(`/admin/long-waitlists/${full.id}/open-class`));
  await answer(first, 'decline');
  await school.settle();
  expect(await offerOf(fourth)).toMatchObject({ classId, class: { status: 'pending' } });
  const mail = school.mailbox.to(fourth.email).at(-1)!;
  expect(mail.text).toContain('opening another class');
  expect(mail.text).not.toContain('marked');

  await answer(second, 'decline');
  await school.settle();
  expect(await classAt(classId)).toMatchObject({ status: 'cancelled' });
  expect((await ok(school.admin.get('/admin/long-waitlists'))).items).toEqual([]);
});

describe('matching goes on', () => {
  test('while the schema changes in the middle of a run', async () => {
    const course = await newCourse(school);
    await course.waiters(2);
    await school.settle();
    const { pool } = school.database;
    const pools = school.app.get(Pools);
    let alteration: Promise<unknown> | undefined;
    vi.spyOn(pools, 'applicants').mockImplementationOnce(async () => {
      alteration = pool.query('alter table proposals alter column version set default 1');
      const isQueued = `select from pg_locks where not granted and relation = 'proposals'::regclass`;
      await Promise.race([alteration, vi.waitUntil(async () => (await pool.query(isQueued)).rowCount).catch(() => {})]);
      return [];
    });
    await course.waiter();
    expect(await course.proposals()).toHaveLength(1);
    expect(await alteration).toMatchObject({ command: 'ALTER' });
  });

  test('past a request whose stored times and level make no sense', async () => {
    const course = await newCourse(school);
    const [badMarks, badTrack] = await course.waiters(2);
    const { pool } = school.database;
    await pool.query(`update availability_requests set marks = '{nonsense}' where id = $1`, [badMarks.requestId]);
    await pool.query(`update availability_requests set track = 'nonsense' where id = $1`, [badTrack.requestId]);
    const others = await course.waiters(3);
    expect(namesOf((await course.proposals())[0].members)).toEqual(namesOf(others));
  });

  test('dissolving overdue classes when one of them fails', async () => {
    const courses = [await newCourse(school), await newCourse(school)];
    await Promise.all(courses.map((course) => course.waiters(3)));
    const classIds = [await courses[0].approve(), await courses[1].approve()];
    const lifecycle = school.app.get(ClassLifecycle);
    const dissolve = lifecycle.dissolve.bind(lifecycle);
    const broken = vi
      .spyOn(lifecycle, 'dissolve')
      .mockImplementation((id) => (id === classIds[0] ? Promise.reject(new Error('A bad row')) : dissolve(id)));
    onTestFinished(() => broken.mockRestore());

    school.clock.advance(7 * DAY);
    await expect(school.sweep('proposals.dissolve-overdue')).rejects.toThrow();
    await school.admin.logIn();
    expect([(await classAt(classIds[0])).status, (await classAt(classIds[1])).status]).toEqual([
      'pending',
      'cancelled',
    ]);
  });
});
