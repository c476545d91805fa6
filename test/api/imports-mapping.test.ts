import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { startSchool, type School } from '../support/school.ts';
import { upload, workbook } from '../support/spreadsheets.ts';

let school: School;
beforeAll(async () => {
  school = await startSchool({ workers: false });
});
afterAll(() => school.stop());

const send = (content: string | Uint8Array, mapping?: unknown) =>
  upload(school.admin, content, 'dryRun=true', { mapping });
const preview = (content: string | Uint8Array, mapping?: unknown) => ok(send(content, mapping));

describe('columns', () => {
  test.each([
    ['Timestamp,Username,Name\n2027/03/01 9:15:00 AM,ada@example.com,Ada Sample', 'Ada Sample'],
    ['First Name,Last Name,E-mail 1 - Value\nAda,Sample,ada@example.com', 'Ada Sample'],
    ['English name,Chinese name,Email\nAda Sample,示例甲,ada@example.com', 'Ada Sample 示例甲'],
    ['English name,Chinese name,Email\n,示例甲,ada@example.com', '示例甲'],
    ['姓,名,電郵\n示,例甲,ada@example.com', '示例甲'],
    ['Name,Chinese name,Email,Username\nAda,示例甲,ada@example.com,ada1', 'Ada'],
  ])('%j is read', async (content, name) => {
    expect((await preview(content)).rows).toMatchObject([{ name, email: 'ada@example.com', outcome: 'added' }]);
  });

  test('a header that is not understood names what is missing, and staff say which column is which', async () => {
    const list = 'Spring term\nPupil;Reach at;Paid\nAda Sample;ada@example.com;yes';
    const { status, body } = await send(list);
    expect([status, body.code, body.detail]).toEqual([400, 'header_missing', 'Row 2: the header has no Name column.']);
    expect(body.columns[1]).toEqual({ heading: 'Reach at', sample: 'ada@example.com', column: null });

    expect((await send(list, { columns: ['name'] })).body.detail).toContain('no Email or Phone column');
    expect((await send(list, { columns: ['name', 'email', 'email'] })).body.detail).toContain('could each be');
    expect(await preview(list, { columns: ['name', 'email', null] })).toMatchObject({
      ignoredColumns: ['Paid'],
      rows: [{ line: 3, name: 'Ada Sample', email: 'ada@example.com' }],
    });
  });

  test('a first row of people is never taken for the header', async () => {
    const { body } = await send('Ada,ada@example.com\nBo,bo@example.com', { columns: ['name', 'email'] });
    expect(body.detail).toContain('No header row was found');
  });

  test.each([{ columns: ['nickname'] }, { colums: [] }, 'name'])('the mapping %j is refused', async (mapping) => {
    expect((await send('Name,Email\nAda,ada@example.com', mapping)).body.code).toBe('invalid_input');
  });
});

test('an unknown value is listed once, and mapped once for all its rows', async () => {
  const rows = Array.from(
    { length: 228 },
    (_, n) => `Sample ${n},s${n}@example.com,PTH,${n % 2 ? 'Band A' : 'band a'},Mon 4pm`,
  );
  const list = ['Name,Email,Course,Level,Free times', ...rows].join('\n');
  // The course comes first, since it says which levels there are.
  expect((await preview(list)).unknownValues).toEqual([
    { column: 'course', value: 'PTH', rows: 228, choices: ['Mandarin', 'Cantonese'] },
  ]);
  const values = [{ column: 'course', from: 'PTH', to: 'Mandarin' }];
  expect((await preview(list, { values })).unknownValues).toEqual([
    { column: 'level', value: 'band a', rows: 228, choices: expect.arrayContaining(['HSK 1']) },
  ]);
  values.push({ column: 'level', from: 'Band A', to: 'HSK 1' });
  const { summary } = await ok(upload(school.admin, list, '', { mapping: { values } }));
  expect(summary).toMatchObject({ errors: 0, changes: { request_added: 228 } });
});

test('a time cell that holds a date is read as shown, and a year-wide sheet beside the list is ignored', async () => {
  const year = Array.from({ length: 365 }, (_, day) => day);
  const register = {
    name: 'Register',
    rows: [
      ['Name', ...year],
      ['Ada', ...year],
    ],
  };
  const rows = [
    ['Course', 'Day', 'Time', 'First date'],
    [
      'Mandarin',
      'Tue',
      { value: 46448 + 19 / 24, format: 'time' as const },
      { value: 49000.5, format: 'date' as const },
    ],
    ['Mandarin', 'Wed', '2/3/2027 7:30 PM'],
  ];
  expect(await preview(workbook(register, { name: 'Classes', rows }))).toMatchObject({
    sheet: 'Classes',
    summary: { errors: 0 },
    rows: [{ time: '7:00 PM' }, { time: '7:30 PM' }],
  });
  expect((await send(workbook(register))).body.detail).toContain('more than 200 columns');
});

test('errors and choices come in the language asked for, and those choices are understood', async () => {
  const list = 'Course,Day,Time\nMandarin,someday,teatime';
  const headers = { 'Hoiban-Language': 'zh-Hant' };
  const { rows, unknownValues } = await ok(upload(school.admin, list, 'dryRun=true', { headers }));
  expect(rows[0].error).toMatch(/^第 2 列：星期："someday" 不是/);
  const values = unknownValues.map(({ column, value, choices }) => ({ column, from: value, to: choices.at(-1) }));
  expect(values.map(({ to }) => to)).toEqual(['星期日', '晚上8:00']);
  expect((await preview(list, { values })).rows).toMatchObject([{ day: 'Sunday', time: '8:00 PM', outcome: 'added' }]);
});
