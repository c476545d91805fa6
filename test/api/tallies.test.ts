import { Pool } from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { migrate } from '../../backend/src/app/migrate.ts';
import { run } from '../../backend/src/app/run.ts';
import { schemaOf } from '../../backend/src/cli/support/schema.ts';
import { MARK_DAYS } from '../../backend/src/contract/week.ts';
import { DAY } from '../../backend/src/platform/clock.ts';
import { parseConfig } from '../../backend/src/platform/config.ts';
import { Database } from '../../backend/src/platform/database/database.ts';
import { sql } from '../../backend/src/platform/database/sql.ts';
import { Dashboard } from '../../backend/src/reports/dashboard/dashboard.ts';
import { Students } from '../../backend/src/reports/students/students.ts';
import { Tallies } from '../../backend/src/reports/tallies/tallies.ts';
import { fillSchool } from '../bench/school-data.ts';
import { seededRandom, type Random } from '../faults/random.ts';
import { ok } from '../support/client.ts';
import { createDatabase } from '../support/databases.ts';
import { schoolForTest, type School } from '../support/school.ts';

const CLASS_CONCERNS = ['under_minimum', 'without_tutor', 'long_waitlists'];
const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);

async function tallied({ admin }: School) {
  const [classes, { uninvitedFamilies: _, ...students }, { items }] = await Promise.all(
    ['statistics', 'students/statistics', 'attention'].map((path) => ok(admin.get(`/admin/${path}`))),
  );
  const countOf = (concern: string) => items.find(({ kind }) => kind === concern)?.count ?? 0;
  return { ...classes, ...students, concerns: [...CLASS_CONCERNS, 'long_waits'].map(countOf) };
}

/** The same figures, counted by hand from the full lists. */
async function counted({ admin }: School) {
  const all = async (path: string) => (await ok(admin.get(`/admin/${path}limit=1000`))).items;
  const [classes, students, ...concerns] = await Promise.all(
    ['classes?', 'students?', ...CLASS_CONCERNS.map((kind) => `attention/classes?kind=${kind}&`)].map(all),
  );
  const active = classes.filter(({ status }) => ['active', 'full'].includes(status));
  const seats = total(active.map(({ totalSpots }) => totalSpots));
  const having = (...wanted: string[]) => students.filter(({ statuses }) => wanted.some((s) => statuses.includes(s)));
  const wanting = (day: string) =>
    students.filter(({ requests }) =>
      requests.some(({ status, availabilities }) => status === 'waiting' && String(availabilities).includes(day)),
    ).length;
  return {
    totalClasses: classes.length,
    activeClasses: active.length,
    enrolledStudents: having('enrolled').length,
    fillRate: seats && Math.round((100 * total(active.map((item) => item.currentEnrollment))) / seats),
    totalStudents: students.length,
    seekingStudents: having('available', 'long_wait').length,
    mostPopularDay: MARK_DAYS.filter(wanting).toSorted((a, b) => wanting(b) - wanting(a))[0] ?? null,
    concerns: [...concerns.map(({ length }) => length), having('long_wait').length],
  };
}

/** Every kind of write that a tally depends on. Some may be refused. */
async function changesTo(school: School, { pick, chance }: Random) {
  const { admin, clock } = school;
  const families = await school.students(4);
  const tutors = [await school.addTutor(), await school.addTutor()];
  const course = () => pick([school.mandarin, school.cantonese]);
  const addClass = () => school.addClass({ classTypeId: course(), day: pick(MARK_DAYS), totalSpots: pick([1, 2]) });
  const classes = [await addClass(), await addClass()];
  const someClass = () => `/admin/classes/${pick(classes).id}`;
  const asFamily = (act: (family, learnerId: string) => unknown) => async () => {
    const family = pick(families);
    return act(family, pick<{ id: string }>((await ok(family.get('/me'))).learners).id);
  };
  const removeOwn = (list: string, path: string) =>
    asFamily(async (family) => family.delete(`${path}/${(await ok(family.get(list))).items[0]?.id}`));
  const join = asFamily((family, learnerId) =>
    family.post(`/classes/${pick(classes).id}/enrollments`, { learnerId, waitlist: true }),
  );
  const wait = asFamily((family, learnerId) =>
    ok(
      family.post('/availability', {
        learnerId,
        classTypeId: school.mandarin,
        goal: 'conversational',
        availabilities: [`${pick(MARK_DAYS)}-9:00 AM`, `${pick(MARK_DAYS)}-4:00 PM`],
      }),
    ),
  );
  return [
    ...Array(4).fill(join),
    ...Array(2).fill(wait),
    removeOwn('/me/enrollments', '/enrollments'),
    removeOwn('/me/availability', '/availability'),
    asFamily((family) => ok(family.post('/me/learners', { name: 'Sample Child', ageBand: 'primary' }))),
    asFamily((family, learnerId) => family.delete(`/me/learners/${learnerId}`)),
    async () => classes.push(await addClass()),
    () => admin.patch(someClass(), { totalSpots: pick([1, 2, 3]) }),
    () => admin.patch(someClass(), { classTypeId: course() }),
    () => admin.patch(someClass(), { tutorId: pick(tutors).id }),
    () => admin.post(`${someClass()}/cancel`, { reason: 'Other' }),
    () => admin.post(`${someClass()}/reactivate`),
    () => admin.delete(someClass()),
    () => ok(admin.patch(`/admin/tutors/${pick(tutors).id}`, { isActive: chance(0.5) })),
    () => ok(admin.patch(`/admin/class-types/${course()}`, { minSize: pick([1, 2, 3]) })),
    () => ok(admin.patch('/admin/settings', { longWaitDays: pick([1, 2, 4]) })),
    () => clock.advance(DAY),
    async () => {
      const { id, email } = await school.student();
      await school.app.get(Tallies).fold();
      await ok(
        chance(0.5) ? admin.post(`/admin/accounts/${id}/close`) : admin.post('/admin/staff', { email, role: 'ops' }),
      );
    },
  ];
}

test.each([1, 2])('tallies equal a full count after every write, folded or not (seed %i)', async (seed) => {
  const school = await schoolForTest({ workers: false });
  const random = seededRandom(seed, 'tallies');
  const changes = await changesTo(school, random);
  for (const change of [1, 2, 3].flatMap(() => random.shuffle(changes))) {
    await change();
    expect(await tallied(school)).toEqual(await counted(school));
    if (random.chance(0.7)) await Promise.all([1, 2].map(() => school.app.get(Tallies).fold()));
  }
});

test('a school stored before there were running tallies is counted in full after the upgrade', async () => {
  const { url, drop } = await createDatabase();
  const old = new Database(url, 2);
  const schema = schemaOf(old);
  await old.transaction(() => schema.migrate('Migration0009Reports'));
  await old.close();
  const pool = new Pool({ connectionString: url });
  await fillSchool(pool, { classes: 10, learners: 100, waiting: 20, pastTerms: 1 }).finally(() => pool.end());

  await migrate(url);
  const { app, close } = await run(parseConfig({ LOG_LEVEL: 'error' }), { databaseUrl: url });
  onTestFinished(() => close().then(drop));
  const figures = async () => ({
    ...(await app.get(Dashboard).statistics()),
    ...(await app.get(Students).statistics()),
  });
  const expected = {
    totalClasses: 20,
    activeClasses: 10,
    fillRate: 80,
    totalStudents: 100,
    enrolledStudents: 80,
    seekingStudents: 20,
  };
  expect(await figures()).toMatchObject(expected);

  await app.get(Tallies).fold();
  expect(await app.get(Database).rows(sql`select from tally_changes`)).toEqual([]);
  expect(await figures()).toMatchObject(expected);
});
