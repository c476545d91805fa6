/** What each family owes is worked out here from a plain list of dates, with none of the product's code. */
import { range, sum, sumBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { booksOf } from '../support/fees.ts';
import { schoolForTest } from '../support/school.ts';
import { upload } from '../support/spreadsheets.ts';

const MONTHS = ['2027-03', '2027-04', '2027-05'];
const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const TYPHOON = '2027-04-14';

const CLASSES = range(30).map((index) => ({
  name: `Sample Class ${index}`,
  day: DAYS[index % 6],
  time: `${2 + Math.floor(index / 6)}:00 PM`,
  per: ['lesson', 'month', 'term'][Math.floor(index / 2) % 3],
  cents: [18_050, 99_900, 310_000][Math.floor(index / 2) % 3] + 100 * index,
  dates: range(index % 6, 92, 7).map((days) => new Date(Date.UTC(2027, 2, 1 + days)).toISOString().slice(0, 10)),
}));

/** The last forty are siblings of the first forty. */
const LEARNERS = range(300).map((index) => ({
  name: `Sample Learner ${String(index).padStart(3, '0')}`,
  email: `family${index % 260}@example.com`,
  weekly: CLASSES[index % 30],
  from: '2027-03-01',
  until: '2027-05-31',
}));
type Learner = (typeof LEARNERS)[number];

/** Before any discount, and not rounded. The typhoon's lesson is credited whatever the price. */
function tuitionOf({ weekly: { per, cents, dates }, from, until }: Learner, month: string) {
  const within = per === 'term' ? dates : dates.filter((date) => date.startsWith(month));
  const had = within.filter((date) => date >= from && date <= until && date !== TYPHOON).length;
  return per === 'lesson' ? cents * had : (cents * had) / within.length;
}

function owedBy(family: Learner[]) {
  const monthly = (learner, month) => tuitionOf(learner, month) / (learner.weekly.per === 'term' ? 3 : 1);
  const off = (learner, month) => (family.some((other) => monthly(other, month) > monthly(learner, month)) ? 0.1 : 0);
  const rounded = (cents) => Math.round(cents + 1e-6);
  return sumBy(family, (learner) =>
    learner.weekly.per === 'term'
      ? rounded(tuitionOf(learner, '') * (1 - sumBy(MONTHS, (month) => off(learner, month)) / 3))
      : sumBy(MONTHS, (month) => rounded(tuitionOf(learner, month) * (1 - off(learner, month)))),
  );
}

test('three months of a 300-learner school add up, family by family', { timeout: 300_000 }, async () => {
  const school = await schoolForTest({ now: '2027-02-25T10:00+08:00', workers: false });
  const [{ admin, clock }, books] = [school, booksOf(school)];
  const rows = LEARNERS.map(({ name, email, weekly }) =>
    [
      name,
      email,
      'Sample Parent',
      'Mandarin',
      weekly.name,
      weekly.day,
      weekly.time,
      12,
      `${weekly.cents / 100} a ${weekly.per}`,
      '2027-03-01',
      '2027-05-31',
    ].join(),
  );
  await ok(
    upload(
      admin,
      ['Name,Email,Parent,Course,Class name,Day,Time,Seats,Price,First date,Last date', ...rows].join('\n'),
    ),
  );
  await ok(admin.patch('/admin/settings', { siblingDiscountPercent: 10 }));
  const students = (await ok(admin.get('/admin/students?limit=1000'))).items;
  const classes = (await ok(admin.get('/admin/classes'))).items;
  const accountOf = ({ email }) => ({ id: students.find((student) => student.email === email).userId });
  const classOf = ({ weekly }) => `/admin/classes/${classes.find(({ name }) => name === weekly.name).id}/enrollments`;
  const learnerIdOf = ({ name }) => students.find((student) => student.name === name).id;
  async function on(date: string) {
    clock.set(`${date}T10:00+08:00`);
    await admin.logIn();
  }

  const [short, leaver] = [LEARNERS[102], LEARNERS[64]];
  const paid = new Map<string, number>();
  async function billAndCollect(month: string) {
    const { invoices } = await books.run(month);
    const deposits = invoices
      .filter(({ total }) => total > 0)
      .map(({ accountId, number, total }) => {
        const cents = accountId === accountOf(short).id && month === MONTHS[1] ? total - 12_345 : total;
        paid.set(accountId, (paid.get(accountId) ?? 0) + cents);
        return `${clock.now().toISOString().slice(0, 10)},FPS ${number},${cents / 100}`;
      });
    await ok(books.statement(['Date,Details,Deposit', ...deposits].join('\n')));
    expect((await books.run(month)).invoices).toEqual([]);
  }

  await billAndCollect(MONTHS[0]);
  await on('2027-03-15');
  const late = { ...LEARNERS[50], name: 'Sample Late', weekly: CLASSES[3], from: '2027-03-15' };
  const { id: learnerId } = await ok(
    admin.post(`/admin/accounts/${accountOf(late).id}/learners`, { name: late.name, ageBand: 'primary' }),
  );
  await ok(admin.post(classOf(late), { learnerId, startsOn: late.from }));
  await on('2027-03-28');
  await billAndCollect(MONTHS[1]);
  await on(TYPHOON);
  await ok(admin.post('/admin/closures', { name: 'Typhoon', firstDate: TYPHOON, compensation: 'fee_credit' }));
  leaver.until = '2027-04-20';
  const seat = (await ok(admin.get(classOf(leaver)))).items.find((each) => each.learnerId === learnerIdOf(leaver));
  await ok(admin.patch(`/admin/enrollments/${seat.id}`, { endsOn: leaver.until }));
  await on('2027-04-28');
  await billAndCollect(MONTHS[2]);
  const refund = -(await books.balance(accountOf(leaver)));
  await ok(books.enter('refunds', accountOf(leaver), refund));
  paid.set(accountOf(leaver).id, paid.get(accountOf(leaver).id) - refund);

  const families = [...Map.groupBy([...LEARNERS, late], ({ email }) => email).values()];
  for (const family of families) {
    const account = accountOf(family[0]);
    expect(await books.balance(account), family[0].email).toBe(owedBy(family) - paid.get(account.id));
  }
  expect([refund > 0, await books.balance(accountOf(short))]).toEqual([true, 12_345]);
  const { months, owed } = await ok(admin.get('/admin/money?month=2027-05'));
  expect([
    sumBy(months, ({ billed }) => billed),
    sumBy(months, ({ collected }) => collected),
    sum(Object.values(owed)),
  ]).toEqual([sumBy(families, owedBy), sum([...paid.values()]), 12_345]);
});
