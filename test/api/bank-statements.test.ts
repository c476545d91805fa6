import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { feeSchool, feesOf, formWith } from '../support/fees.ts';
import { workbook } from '../support/spreadsheets.ts';

const HEADINGS = 'Date,Description,Withdrawal,Deposit';
const outcomesOf = ({ lines }) => lines.map(({ outcome }) => outcome);

async function billedSchool() {
  const made = await feeSchool({ now: '2027-03-15T10:00+08:00' });
  await made.books.run();
  const open = async () => (await ok(made.admin.get('/admin/bank-lines'))).items;
  return { ...made, open, reference: (await feesOf(made.family)).reference };
}

test('lines match by reference, overlapping statements count none twice, and two that look alike both count', async () => {
  const { books, family, reference } = await billedSchool();
  const line = `13/03/2027,FPS 陳大文 ${reference.toLowerCase()},,"100.00"`;
  const first = [HEADINGS, line, '13/03/2027,Rent,"9,000.00",'].join('\n');
  expect(await ok(books.statement(first, '?dryRun=true'))).toMatchObject({
    skipped: 1,
    lines: [{ date: '2027-03-13', amount: 10_000, outcome: 'matched', accountName: family.name }],
  });
  expect(await books.balance(family)).toBe(60_000);

  await Promise.all([ok(books.statement(first)), ok(books.statement(first))]);
  expect(await books.balance(family)).toBe(50_000);
  expect(outcomesOf(await ok(books.statement([HEADINGS, line, line].join('\n'))))).toEqual(['seen_before', 'matched']);
  const date = { value: 46_459, format: 'date' } as const;
  const saved = workbook({
    rows: [HEADINGS.split(','), ...[1, 2].map(() => [date, `FPS 陳大文 ${reference}`, null, 100])],
  });
  expect(outcomesOf(await ok(books.statement(saved)))).toEqual(['seen_before', 'seen_before']);
  expect((await books.ledger(family)).items[0]).toMatchObject({ method: 'fps', date: '2027-03-13', amount: -10_000 });
  expect(await books.balance(family)).toBe(40_000);
});

test('the rest get suggestions, which staff confirm once, and a payment that the desk recorded is not recorded again', async () => {
  const { admin, books, family, reference, open } = await billedSchool();
  const receipt = await ok(books.pay(family, 15_000));
  const lines = ['2027-03-12,STUDENT SAMPLE 1,,450', `2027-03-13,${reference},,150`, '2027-03-14,Interest,,0.12'];
  expect(outcomesOf(await ok(books.statement([HEADINGS, ...lines].join('\n'))))).toEqual(lines.map(() => 'unmatched'));
  const [named, recorded, interest] = await open();
  expect([named, recorded, interest].map(({ suggestions }) => suggestions)).toMatchObject([
    [{ accountId: family.id, reasons: ['payer', 'amount'], receipt: null }],
    [{ receipt: { id: receipt.id } }],
    [],
  ]);

  const match = ({ id }, more = {}) => admin.post(`/admin/bank-lines/${id}/match`, { accountId: family.id, ...more });
  expect((await Promise.all([match(named), match(named)])).map(({ status }) => status).toSorted()).toEqual([200, 409]);
  await ok(match(recorded, { receiptId: receipt.id }));
  await ok(admin.patch(`/admin/bank-lines/${interest.id}`, { isIgnored: true }));
  expect([await books.balance(family), await open()]).toEqual([0, []]);

  await ok(
    admin.post(`/admin/ledger/${(await books.ledger(family)).items[0].id}/reverse`, { reason: 'Another family' }),
  );
  expect(await open()).toMatchObject([{ id: named.id }]);
});

test('columns are chosen once and remembered, and what cannot be read is named', async () => {
  const { books, open } = await billedSchool();
  const file = (...rows) => ['When,Who,How much', ...rows].join('\n');
  expect(await ok(books.statement(file('01/03/2027,A,5'), '?dryRun=true'))).toMatchObject({
    headings: ['When', 'Who', 'How much'],
    problem: expect.stringContaining('Choose the columns'),
  });
  const columns = { date: 0, details: [1], amount: 2 };
  const refusalOf = async (content, chosen?) => (await books.statement(content, '', chosen)).body.errors.file;
  expect(await refusalOf(file('01/03/2027,A,5'), columns)).toMatch(/Row 2.*day\/month or month\/day/);
  await ok(books.statement(file('01/03/2027,A,5'), '', { ...columns, dateOrder: 'day_first' }));
  await ok(books.statement(file('02/03/2027,B,6')));
  expect(await refusalOf(file('03/03/2027,C,7', '04/03/2027,D,1.2.3'))).toMatch(/Row 3.*1\.2\.3.*not an amount/);
  expect((await open()).map(({ date }) => date)).toEqual(['2027-03-01', '2027-03-02']);
});

test('opening balances are entered once, whole or not at all, and nobody is told', async () => {
  const { school, admin, books, family } = await feeSchool();
  const other = await school.student({ phone: '+852 6000 0001' });
  const upload = (rows, query = '') =>
    admin.post(`/admin/opening-balances${query}`, formWith('file', ['Email,Phone,Balance', ...rows].join('\n')));
  const rows = [`${family.email.toUpperCase()},,"$1,280.50"`, ',6000 0001,(200)', 'Total,,1080.5'];
  expect((await upload([...rows, 'nobody@example.com,,5'])).body.errors.file).toMatch(/Row 5.*nobody@example.com/);
  expect(await books.balance(family)).toBe(0);
  for (let time = 0; time < 2; time++) await ok(upload(rows));
  expect([await books.balance(family), await books.balance(other)]).toEqual([128_050, -20_000]);
  expect((await ok(upload([`${family.email},,7`], '?dryRun=true'))).errors).toEqual([
    expect.stringContaining('already'),
  ]);
  await school.settle();
  expect(school.mailbox.to(family.email)).toEqual([]);
});

test('a line in other words is known by its balance or waits for staff, and money out or in another currency is no payment', async () => {
  const { books, family, reference, open } = await billedSchool();
  const outcomes = async (...rows) => outcomesOf(await ok(books.statement(rows.join('\n'))));
  await outcomes('Date,Details,Deposit,Balance', `2027-03-13,${reference},100,5100`);
  expect(await outcomes('Date,Details,Deposit,Balance', `2027-03-13,${reference} checked,100,5100`)).toEqual([
    'seen_before',
  ]);
  expect(await outcomes('Date,Details,Deposit', `2027-03-13,${reference} checked,100`)).toEqual(['unmatched']);
  expect(await open()).toMatchObject([{ suggestions: [{ hasTwin: true }] }]);

  expect(await outcomes('Date,Details,Type,Amount', `2027-03-14,${reference},DR,70`)).toEqual([]);
  expect(await outcomes('Date,Details,Amount,Deposit,Withdrawal', `2027-03-14,${reference},70,,70`)).toEqual([]);
  const foreign = await books.statement(`Date,Details,Currency,Amount\n2027-03-14,${reference},USD,50`);
  expect([foreign.body.errors.file, await books.balance(family)]).toEqual(['Row 2: It is in USD, not HKD.', 50_000]);
});
