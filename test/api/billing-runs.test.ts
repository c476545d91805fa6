import { expect, test } from 'vitest';
import { lineReasons } from '../../backend/src/contract/money-wording.ts';
import { ok } from '../support/client.ts';
import { feeSchool, perLesson, perMonth, perTerm } from '../support/fees.ts';
import { lessonOn } from '../support/lessons.ts';
import { onlyMail, subjectsFor } from '../support/mail.ts';
import { addFamily, seat, tickAll, toTell } from '../support/reaching.ts';

const totalsOf = ({ invoices }) => invoices.map(({ total }) => total);
const reasonsOf = ({ invoices }) =>
  invoices.flatMap(({ lines }) => lines.map((line) => lineReasons(line, 'HKD', 'en')));
const addChild = (family, name = 'Sample Child') => ok(family.post('/me/learners', { name, ageBand: 'primary' }));

test('a preview stores nothing, a run issues what it showed and tells each family, and a repeat bills nothing', async () => {
  const { school, admin, books, family } = await feeSchool();
  const monthly = await school.addClass({ day: 'Thursday', price: perMonth(1200) });
  const byPhone = await addFamily(school);
  await seat(school, monthly.id, byPhone, { startsOn: '2027-03-08' });
  await tickAll(school);

  const preview = await books.preview();
  expect(reasonsOf(preview)).toEqual(['3 of 4 lessons, from 11 March, HK$1,200 a month', '5 lessons, HK$200 a lesson']);
  expect([await books.balance(family), (await ok(admin.get('/admin/settings'))).billingStartMonth]).toEqual([0, null]);

  const runs = await Promise.all([books.run(), books.run()]);
  expect(runs.flatMap(({ invoices }) => invoices)).toMatchObject([
    { number: 'INV-000001', accountId: byPhone.id, total: 90_000, lines: preview.invoices[0].lines },
    { number: 'INV-000002', accountId: family.id, total: 100_000 },
  ]);
  const [{ reference, fpsPayload }] = (await ok(family.get('/me/invoices'))).items;
  expect(fpsPayload).toContain('54071000.00');
  expect(await toTell(school)).toMatchObject([{ accountId: byPhone.id, text: expect.stringContaining('HK$900') }]);
  expect(onlyMail(school, family, /Invoice INV-000002/).text).toMatch(
    new RegExp(`HK\\$1,000[^]*1234567[^]*${reference}`),
  );
  expect((await ok(admin.get('/admin/settings'))).billingStartMonth).toBe('2027-03');
  expect(await books.run('2027-02')).toMatchObject({
    invoices: [],
    warnings: [expect.stringContaining('owe nothing')],
  });
});

test('a cancelled lesson is credited as staff choose, and charged again when it is restored or replaced', async () => {
  const { school, admin, books, weekly } = await feeSchool();
  await books.run();
  const cancel = async (date, body = {}) => {
    const { id } = await lessonOn(school, weekly.id, date);
    await ok(admin.post(`/admin/lessons/${id}/cancel`, body));
    return id;
  };
  await cancel('2027-03-09', { compensation: 'nothing' });
  await cancel('2027-03-16', { compensation: 'makeup_credit' });
  expect(totalsOf(await books.run())).toEqual([]);

  const [restored, replacesId] = [await cancel('2027-03-23'), await cancel('2027-03-30')];
  const credit = await books.run();
  expect(credit.invoices).toMatchObject([{ number: 'CN-000001', total: -40_000 }]);
  expect(reasonsOf(credit)[0]).toMatch(/^3 lessons, 2 cancelled and not charged.*less HK\$1,000 billed before$/);

  await ok(admin.post(`/admin/lessons/${restored}/restore`));
  await ok(admin.post(`/admin/classes/${weekly.id}/lessons`, { date: '2027-03-31', time: '7:00 PM', replacesId }));
  expect(totalsOf(await books.run())).toEqual([40_000]);
});

test('leave changes no fee, a leaver pays to the month’s end, and a cancelled class credits what is untaught', async () => {
  const { school, admin, books, weekly, family, seat: own } = await feeSchool();
  const [ended, stays] = await school.students(2);
  const { id } = await ended.join(weekly.id);
  await stays.join(weekly.id);
  await books.run('2027-03');
  await books.run('2027-04');
  await ok(stays.post(`/lessons/${(await lessonOn(school, weekly.id, '2027-03-09')).id}/leave`, {}));
  await school.travel('2027-03-10T10:00+08:00');
  await ok(family.delete(`/enrollments/${own.id}`));
  await ok(admin.patch(`/admin/enrollments/${id}`, { endsOn: '2027-03-17' }));
  await books.run('2027-04');
  const balances = () => Promise.all([family, ended, stays].map(books.balance));
  expect(await balances()).toEqual([100_000, 60_000, 180_000]);

  await school.travel('2027-03-24T10:00+08:00');
  await ok(admin.post(`/admin/classes/${weekly.id}/cancel`, { reason: 'Other' }));
  await books.run('2027-04');
  expect(await balances()).toEqual([80_000, 60_000, 80_000]);
});

test('a billed month keeps its prices and discounts, for a late joiner too, until an admin corrects it', async () => {
  const { school, admin, books, weekly, family } = await feeSchool();
  await books.run();
  await ok(admin.patch(`/admin/classes/${weekly.id}`, { price: perLesson(300) }));
  await ok(admin.put(`/admin/students/${family.learnerId}/discount`, { percent: 50 }));
  const late = await school.student();
  await seat(school, weekly.id, late, { startsOn: '2027-03-20' });
  expect(totalsOf(await books.bill(late, '2027-03', await school.desk()))).toEqual([40_000]);
  expect(totalsOf(await books.run())).toEqual([]);
  expect(totalsOf(await books.preview('2027-04'))).toEqual([60_000, 120_000]);
  expect(totalsOf(await books.run('2027-03', { reprice: true }))).toEqual([-25_000, 20_000]);
  expect(totalsOf(await books.run())).toEqual([]);
});

test('siblings get their discount on all but the highest tuition, and a term falls due at once or in instalments', async () => {
  const { school, admin, books, family } = await feeSchool();
  await ok(admin.patch('/admin/settings', { siblingDiscountPercent: 10 }));
  const term = { day: 'Thursday', price: perTerm(1000), firstDate: '2027-03-01', lastDate: '2027-05-31' };
  expect(
    (
      await admin.post('/admin/classes', {
        ...term,
        classTypeId: school.mandarin,
        time: '7:00 PM',
        totalSpots: 5,
        lastDate: null,
      })
    ).status,
  ).toBe(400);
  await family.join((await school.addClass(term)).id, { learnerId: (await addChild(family)).id });
  const amountsOf = ({ invoices }) => invoices.flatMap(({ lines }) => lines.map(({ amount }) => amount));
  expect(amountsOf(await books.preview())).toEqual([90_000, 100_000]);

  await ok(admin.patch('/admin/settings', { termInstalments: true }));
  const march = await books.run();
  expect(reasonsOf(march)[0]).toBe('13 lessons, HK$1,000 a term, instalment 1 of 3, 10% sibling discount');
  expect(
    [march, await books.run('2027-04'), await books.run('2027-05'), await books.run('2027-06')].map(amountsOf),
  ).toEqual([[30_000, 100_000], [30_000, 80_000], [30_000, 80_000], [100_000]]);
});

test('a class type gives the price of its classes and of a trial, and a class without one is named', async () => {
  const { school, admin, books } = await feeSchool();
  await ok(admin.patch(`/admin/class-types/${school.cantonese}`, { price: perMonth(800), trialPrice: 5000 }));
  const priced = await school.addClass({ classTypeId: school.cantonese, allowsTrials: true });
  expect(await ok(school.visitor().get(`/classes/${priced.id}`))).toMatchObject({
    price: perMonth(800),
    trialPrice: 5000,
  });
  const [trying, free] = await school.students(2);
  const trial = await ok(
    trying.post(`/lessons/${(await lessonOn(school, priced.id, '2027-03-09')).id}/guests`, { kind: 'trial' }),
  );
  await free.join((await school.addClass({ day: 'Friday' })).id);
  expect((await books.run()).warnings).toEqual(['A class of Mandarin has no price, and is not billed']);
  expect([await books.balance(trying), await books.balance(free)]).toEqual([5000, 0]);
  await ok(trying.delete(`/guests/${trial.id}`));
  expect(totalsOf(await books.run())).toEqual([-5000]);
});

test('the desk cannot backdate a seat or a credit into a billed month, or bill a far one', async () => {
  const { school, admin, books, weekly, family } = await feeSchool();
  await ok(admin.post('/admin/closures', { name: 'Sample', firstDate: '2027-03-09', compensation: 'nothing' }));
  await books.run();
  await school.travel('2027-03-12T10:00+08:00');
  const [desk, { learnerId }] = [await school.desk(), await school.student()];
  const enrol = (startsOn) => desk.post(`/admin/classes/${weekly.id}/enrollments`, { learnerId, startsOn });
  expect(await enrol('2027-03-08')).toMatchObject({
    status: 403,
    body: { detail: expect.stringContaining('has been billed') },
  });
  expect((await enrol('2027-03-12')).status).toBe(201);
  const [closure] = (await ok(desk.get('/admin/closures'))).items;
  expect((await desk.patch(`/admin/closures/${closure.id}`, { compensation: 'fee_credit' })).status).toBe(403);
  expect((await desk.post(`/admin/accounts/${family.id}/billing-runs`, { month: '2027-05' })).status).toBe(403);
});

test('on its day the run makes itself, once, and only after billing has been started', async () => {
  const { school, admin, books, family } = await feeSchool();
  await ok(admin.patch('/admin/settings', { billingDay: 20, overdueReminders: false }));
  await school.travel('2027-03-20T10:00+08:00');
  expect(await books.balance(family)).toBe(0);
  await books.run();
  await school.travel('2027-03-21T10:00+08:00');
  await school.travel('2027-03-22T10:00+08:00');
  expect(await books.balance(family)).toBe(180_000);
  expect(subjectsFor(school, family).filter((subject) => subject.startsWith('Invoice'))).toHaveLength(2);
});

test('merging families and learners, and closing an account, keep the books whole', async () => {
  const { school, admin, books, weekly, family } = await feeSchool();
  const twin = await school.student({ name: 'Sample Twin' });
  await twin.join(weekly.id);
  await books.run();
  await ok(books.pay(twin, 30_000));
  await ok(admin.post(`/admin/accounts/${family.id}/merge`, { duplicateId: twin.id }));
  expect([await books.balance(family), totalsOf(await books.run())]).toEqual([170_000, []]);
  await ok(admin.post(`/admin/students/${family.learnerId}/merge`, { duplicateId: twin.learnerId }));
  expect(totalsOf(await books.run())).toEqual([-100_000]);
  expect((await ok(admin.get(`/admin/accounts/${family.id}/export`))).ledger).toHaveLength(4);

  await school.travel('2027-03-20T10:00+08:00');
  await ok(admin.post(`/admin/accounts/${family.id}/close`));
  await school.sweep();
  const { balance, items } = await books.ledger(family);
  expect([balance, totalsOf(await books.run('2027-04'))]).toEqual([70_000, []]);
  expect(items.map(({ accountName }) => accountName)).toEqual([family.name, 'Sample Twin', 'Sample Twin', family.name]);
  expect((await ok(admin.get('/admin/overdue'))).items).toMatchObject([{ isClosed: true, overdue: 70_000 }]);
});

const TERM = { day: 'Thursday', price: perTerm(1300), firstDate: '2027-03-01', lastDate: '2027-05-31' };

test('a billed term that is cut short credits what was cut, and one that becomes monthly is billed again after its end', async () => {
  const { school, admin, books } = await feeSchool();
  const [cut, goesOn] = [await school.addClass(TERM), await school.addClass(TERM)];
  const [member, leaver, stays] = await school.students(3);
  await Promise.all([
    member.join(cut.id),
    stays.join(goesOn.id),
    seat(school, cut.id, leaver, { endsOn: '2027-03-17' }),
  ]);
  await books.run();
  await ok(admin.patch(`/admin/classes/${cut.id}`, { lastDate: '2027-04-14' }));
  await ok(admin.patch(`/admin/classes/${goesOn.id}`, { price: perMonth(500), lastDate: null }));
  await books.run('2027-06');
  expect(await Promise.all([member, leaver, stays].map(books.balance))).toEqual([60_000, 20_000, 180_000]);
});

test('a discount reaches the instalments that are left, and a term from before billing is named', async () => {
  const { school, admin, books } = await feeSchool();
  const member = await school.student();
  await member.join((await school.addClass({ ...TERM, price: perTerm(3000) })).id);
  expect((await books.preview('2027-04')).warnings).toEqual([
    expect.stringContaining('fell due before billing started'),
  ]);
  await ok(admin.patch('/admin/settings', { termInstalments: true }));
  await books.run();
  await ok(admin.put(`/admin/students/${member.learnerId}/discount`, { percent: 50 }));
  await books.run('2027-05');
  expect(await books.balance(member)).toBe(200_000);
});

test('billed months keep their siblings through a merge, and a first run for too early a month can be put right', async () => {
  const { school, admin, books, weekly, family } = await feeSchool();
  await books.run('2027-01');
  await ok(admin.patch('/admin/settings', { siblingDiscountPercent: 10, billingStartMonth: '2027-04' }));
  const other = await school.student({ name: 'Sample Other' });
  await other.join(weekly.id);
  expect(totalsOf(await books.run('2027-04'))).toEqual([80_000, 80_000]);
  await ok(admin.post(`/admin/accounts/${family.id}/merge`, { duplicateId: other.id }));
  expect(totalsOf(await books.run('2027-05'))).toEqual([152_000]);
});

test('nobody pays for lessons that they cannot have', async () => {
  const { school, admin, books, weekly, family, seat: own } = await feeSchool();
  const [leaver, trying] = await school.students(2);
  const other = await school.addClass({ price: perLesson(200), allowsTrials: true });
  await ok(admin.patch(`/admin/class-types/${school.mandarin}`, { trialPrice: 5000 }));
  await ok(trying.post(`/lessons/${(await lessonOn(school, other.id, '2027-03-02')).id}/guests`, { kind: 'trial' }));
  const { id } = await leaver.join(other.id);
  await ok(admin.patch(`/admin/enrollments/${own.id}`, { endsOn: '2027-03-31' }));
  const { id: replacesId } = await lessonOn(school, weekly.id, '2027-03-09');
  await ok(admin.post(`/admin/lessons/${replacesId}/cancel`, {}));
  await ok(admin.post(`/admin/classes/${weekly.id}/lessons`, { date: '2027-04-17', time: '7:00 PM', replacesId }));

  await school.travel('2027-03-03T10:00+08:00');
  await seat(school, other.id, trying, { startsOn: '2027-03-02' });
  await ok(leaver.delete(`/enrollments/${id}`));
  await ok(admin.post(`/admin/classes/${other.id}/cancel`, { reason: 'Other' }));
  await ok(admin.post(`/admin/classes/${other.id}/reactivate`));
  await books.run();
  expect(await Promise.all([family, leaver, trying].map(books.balance))).toEqual([80_000, 20_000, 20_000]);
});
