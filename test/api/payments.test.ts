import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { DAY } from '../../backend/src/platform/clock.ts';
import { ok } from '../support/client.ts';
import { feeSchool, feesOf, formWith, PNG } from '../support/fees.ts';
import { onlyMail, subjectsFor } from '../support/mail.ts';

test('payments settle the oldest invoice first, may be short or over, and count once however often they are sent', async () => {
  const { school, books, family } = await feeSchool();
  await books.run('2027-03');
  await books.run('2027-04');
  const dues = async () => (await ok(family.get('/me/invoices'))).items.map(({ due }) => due);

  const answers = await Promise.all(
    [1, 2, 3].map(() => books.pay(family, 120_000, { key: 'once', note: 'Staff only' })),
  );
  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 200, 201]);
  expect((await books.pay(family, 5, { key: 'once' })).body.code).toBe('key_used');
  expect([await dues(), (await feesOf(family)).fpsPayload]).toEqual([
    [60_000, 0],
    expect.stringContaining('5406600.00'),
  ]);

  const path = `/documents/${answers[0].body.id}`;
  expect(await ok(family.get(path))).toMatchObject({
    number: 'R-000001',
    total: 120_000,
    note: '',
    lines: ['2027-03', '2027-04'].map((month) => ({ month, learnerName: family.name, className: 'Mandarin' })),
  });
  expect((await (await school.student()).get(path)).status).toBe(404);

  await ok(books.pay(family, 70_000));
  expect(await feesOf(family)).toMatchObject({ balance: -10_000, fpsPayload: null, dueOn: null });
  await school.settle();
  expect(onlyMail(school, family, /Receipt R-000002/).text).toMatch(/received HK\$700[^]*In credit[^]*HK\$100/);
});

test('a bad amount is refused by name, and stores nothing', async () => {
  const { books, family } = await feeSchool();
  for (const amount of [0, -5, 10.5, '100', 1e12]) {
    expect((await books.pay(family, amount as number)).body.errors, String(amount)).toEqual({
      amount: 'Enter an amount in whole cents, from 1 to 100000000',
    });
  }
  expect((await books.pay(family, 100, { date: '2027-03-02' })).body.errors.date).toMatch(/still to come/);
  expect((await books.ledger(family)).total).toBe(0);
});

test('a refund is at most the credit, a write-off at most the debt, and a mistake is reversed once', async () => {
  const { school, admin, books, family } = await feeSchool();
  const [invoice] = (await books.run()).invoices;
  const desk = await school.desk();
  const receipt = await ok(books.pay(family, 150_000, { method: 'cash' }, desk));
  expect((await books.pay(family, 100, { date: '2027-02-28' }, desk)).status).toBe(403);
  expect((await books.enter('refunds', family, 50_001)).body.code).toBe('exceeds_credit');
  await ok(books.enter('refunds', family, 20_000));

  const reverse = ({ id }) => admin.post(`/admin/ledger/${id}/reverse`, { reason: '=1+1' });
  expect([(await reverse(receipt)).status, (await reverse(receipt)).status]).toEqual([201, 200]);
  expect((await reverse(invoice)).body.code).toBe('not_reversible');
  await ok(books.enter('adjustments', family, -5000));
  expect((await books.enter('write-offs', family, 115_001)).body.code).toBe('exceeds_debt');
  await ok(books.enter('write-offs', family, 115_000));
  await ok(books.enter('adjustments', family, -100));
  expect((await books.enter('refunds', family, 100)).body.errors.amount).toMatch(/has paid only/);
  expect(await books.balance(family)).toBe(-100);

  await ok(books.pay(family, 700, { method: 'cheque' }, desk));
  expect((await ok(desk.get('/admin/cash-up'))).items.map(({ totals }) => totals)).toEqual([
    [
      { method: 'cash', amount: 0 },
      { method: 'cheque', amount: 700 },
    ],
  ]);
  expect((await ok(admin.get('/admin/cash-up'))).total).toBe(2);
  const rows = (await admin.get('/admin/ledger.csv')).body.trim().split('\r\n');
  expect(rows).toHaveLength(9);
  expect(rows[1]).toMatch(/^2027-03-01,Invoice,INV-000001,Sample Student 1,\w{6},"\t2027-03",1000,,HKD/);
  expect((await ok(admin.get('/admin/money?month=2027-03'))).months.at(-1)).toEqual({
    month: '2027-03',
    billed: 94_900,
    collected: -19_300,
  });
  expect((await admin.patch('/admin/settings', { currency: 'USD' })).body.code).toBe('currency_in_use');
});

test('the database refuses to change the ledger or a document, or to skip a number', async () => {
  const { school, books } = await feeSchool();
  await books.run();
  for (const statement of [
    'update ledger_entries set amount = 1',
    'delete from ledger_entries',
    'truncate ledger_entries cascade',
    "update ledger_texts set account_name = 'Other'",
    'delete from ledger_texts',
    'delete from billed_fees',
    'delete from fees',
    `insert into ledger_entries (id, payer_id, kind, serial, amount, date, created_at)
     select gen_random_uuid(), payer_id, kind, serial + 2, amount, date, created_at from ledger_entries`,
  ]) {
    await expect(school.database.run(sql.raw(statement)), statement).rejects.toThrow(
      /never changed|seven years|skipped/,
    );
  }
});

test('"I have paid" changes no balance until staff confirm it, and then once', async () => {
  const { school, admin, books, family } = await feeSchool();
  const claim = (content) => family.post('/me/payment-claims', formWith('screenshot', content));
  expect((await claim(PNG)).body.code).toBe('nothing_due');
  await books.run();
  expect((await claim('<svg onload="alert(1)"/>')).body.errors.screenshot).toMatch(/PNG, JPEG or WebP/);
  expect(await ok(claim(PNG))).toMatchObject({ balance: 100_000, claimedAt: expect.any(String) });

  const desk = await school.desk();
  const open = async () => (await ok(desk.get('/admin/payment-claims'))).items;
  const [first] = await open();
  expect((await desk.get(`/admin/payment-claims/${first.id}/screenshot`)).bytes).toEqual(PNG);
  await ok(desk.delete(`/admin/payment-claims/${first.id}`));
  await school.settle();
  expect(subjectsFor(school, family)).toContain('We cannot find your payment');

  await ok(claim(PNG));
  const [{ id }] = await open();
  await Promise.all(
    [desk, admin].map((staff) =>
      ok(staff.post(`/admin/payment-claims/${id}/confirm`, { amount: 100_000, method: 'fps' })),
    ),
  );
  expect([await books.balance(family), await open()]).toEqual([0, []]);
});

test('reminders come weekly, three at most, and stop once a family has paid or says that it has', async () => {
  const { school, admin, books, weekly, family } = await feeSchool();
  const [pays, says] = await school.students(2);
  for (const other of [pays, says]) await other.join(weekly.id);
  await books.run();
  const reminders = () =>
    [family, pays, says].map(
      (each) => subjectsFor(school, each).filter((subject) => subject === 'A reminder about fees').length,
    );
  const { dueOn } = await feesOf(family);
  await school.travel(`${dueOn}T12:00+08:00`);
  expect(reminders()).toEqual([0, 0, 0]);
  await school.travel(4 * DAY);
  expect(reminders()).toEqual([1, 1, 1]);

  await ok(books.pay(pays, 100_000));
  await ok(says.post('/me/payment-claims', new FormData()));
  expect((await ok(admin.get('/admin/overdue'))).items.map(({ id, hasClaim }) => [id, hasClaim]).toSorted()).toEqual(
    [
      [family.id, false],
      [says.id, true],
    ].toSorted(),
  );
  for (let week = 0; week < 4; week++) await school.travel(7 * DAY);
  expect(reminders()).toEqual([3, 1, 1]);
});
