import { range, sumBy } from 'es-toolkit';
import { Client } from 'pg';
import { expect, test, vi } from 'vitest';
import { addDays } from '../../backend/src/contract/dates.ts';
import { seededRandom } from '../faults/random.ts';
import { ok } from '../support/client.ts';
import { booksOf, perLesson, perMonth, perTerm } from '../support/fees.ts';
import { lessonsOf } from '../support/lessons.ts';
import { addFamily } from '../support/reaching.ts';
import { schoolForTest } from '../support/school.ts';

const SEEDS = process.env.BOOK_SEEDS?.split(',').map(Number) ?? [1, 2];
const MONTHS = ['2027-03', '2027-04', '2027-05'];

test.each(SEEDS)('billing after every change comes to the same as billing once at the end (seed %i)', async (seed) => {
  const { pick } = seededRandom(seed, 'books');
  const school = await schoolForTest({ workers: false });
  const [{ admin }, books] = [school, booksOf(school)];
  const settings = { siblingDiscountPercent: 15, termInstalments: seed % 2 === 0, billingStartMonth: MONTHS[0] };
  await ok(admin.patch('/admin/settings', settings));
  const classes = [];
  for (const [day, price] of [
    ['Monday', perLesson(233.33)],
    ['Wednesday', perMonth(1001)],
    ['Friday', perTerm(3100)],
  ])
    classes.push(
      await school.addClass({ day, price, totalSpots: 20, firstDate: '2027-03-01', lastDate: '2027-05-31' }),
    );

  // Two families to which the same things happen. The first is billed after each, and the second never.
  const twins = [];
  for (const family of [await addFamily(school), await addFamily(school)]) {
    const child = await ok(admin.post(`/admin/accounts/${family.id}/learners`, { name: 'Sample', ageBand: 'primary' }));
    twins.push({ ...family, learnerIds: [family.learnerId, child.id], seatIds: [] });
  }
  const someDate = () => addDays('2027-03-01', pick(range(90)));
  const someLesson = async () => pick(await lessonsOf(school, pick(classes).id)) as { id: string };
  async function toBoth(send) {
    for (const twin of twins) {
      const { status, body } = await send(twin);
      expect(status).toBeLessThan(500);
      if (status === 201) twin.seatIds.push(body.id);
    }
  }
  function join() {
    const [{ id }, who, startsOn] = [pick(classes), pick([0, 1]), pick([undefined, someDate()])];
    return toBoth(({ learnerIds }) =>
      admin.post(`/admin/classes/${id}/enrollments`, { learnerId: learnerIds[who], startsOn }),
    );
  }
  function changeDates() {
    const [index, dates] = [pick(range(twins[0].seatIds.length)), { [pick(['startsOn', 'endsOn'])]: someDate() }];
    return toBoth(({ seatIds }) => admin.patch(`/admin/enrollments/${seatIds[index]}`, dates));
  }
  const compensation = () => pick([undefined, 'fee_credit', 'makeup_credit', 'nothing']);
  const changes = [
    join,
    join,
    changeDates,
    async () => admin.post(`/admin/lessons/${(await someLesson()).id}/cancel`, { compensation: compensation() }),
    async () => admin.post(`/admin/lessons/${(await someLesson()).id}/restore`),
    async () => admin.post(`/admin/lessons/${(await someLesson()).id}/move`, { date: someDate(), time: '9:00 AM' }),
    () => admin.post('/admin/closures', { name: 'Sample', firstDate: someDate(), compensation: compensation() }),
    () => school.clock.advance(2 * 86_400_000),
  ];

  await join();
  let paid = 0;
  for (let step = 0; step < 45; step++) {
    await pick(changes)();
    await books.bill(twins[0], pick(MONTHS));
    if (step % 9 === 0) paid -= (await ok(books.pay(twins[0], pick(range(1, 99_999, 777))))).amount;
  }
  await books.run(MONTHS[2]);
  const [often, once] = await Promise.all(twins.map(books.ledger));
  expect([once.total, often.total > 10]).toEqual([1, true]);
  expect(often.balance + paid).toBe(once.balance);
  expect(often.balance).toBe(sumBy(often.items, ({ amount }) => amount));
  expect(sumBy(often.items, ({ due }) => due)).toBe(Math.max(0, often.balance));
});

test('numbers stay gapless, and each entry is made once, while writers race and their connections are cut', async () => {
  const { pick } = seededRandom(1, 'cuts');
  const school = await schoolForTest({ workers: false, env: { LOG_LEVEL: 'silent' } });
  const books = booksOf(school);
  const { id: classId } = await school.addClass({ price: perLesson(200), totalSpots: 20 });
  const families = await school.students(4);
  for (const family of families) await family.join(classId);

  // Billing would otherwise start with whichever run got through first.
  await ok(school.admin.patch('/admin/settings', { billingStartMonth: MONTHS[0] }));

  let [isOver, cuts] = [false, 0];
  // Not from the pool, which could hand out the very connection that was just cut.
  const cutter = new Client(school.database.url);
  await cutter.connect();
  async function cutWriters() {
    while (!isOver) {
      await new Promise((resolve) => setTimeout(resolve, pick(range(40))));
      const { rows: cut } = await cutter.query(`
        select pg_terminate_backend(pid, 5000) from pg_locks
        where relation = 'ledger_entries'::regclass and mode = 'RowExclusiveLock' and ${cuts} < 12
          and database = (select oid from pg_database where datname = current_database())`);
      cuts += cut.length;
    }
  }
  const untilDone = (send) => vi.waitUntil(async () => (await send()).status < 300, { timeout: 60_000, interval: 10 });
  const cutting = cutWriters();
  await Promise.all([
    ...MONTHS.map((month) => untilDone(() => school.admin.post('/admin/billing-runs', { month }))),
    ...families.map(async (family) => {
      for (const index of range(15)) await untilDone(() => books.pay(family, 100, { key: `${family.id} ${index}` }));
    }),
  ]).finally(() => (isOver = true));
  await cutting.finally(() => cutter.end());

  expect(cuts).toBeGreaterThan(0);
  const ledgers = await Promise.all(families.map(books.ledger));
  expect(ledgers.map(({ balance }) => balance)).toEqual(families.map(() => 13 * 20_000 - 1500));
  for (const numbers of Map.groupBy(
    ledgers.flatMap(({ items }) => items),
    ({ kind }) => kind,
  ).values())
    expect(numbers.map(({ number }) => Number(number.slice(-6))).toSorted((a, b) => a - b)).toEqual(
      range(1, numbers.length + 1),
    );
});
