import { stringify } from 'csv-stringify/sync';
import * as fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { workbook, zipOf } from '../../../../test/support/spreadsheets.ts';
import { csvText } from '../../platform/http/csv.ts';
import { FileRefusal } from '../../platform/spreadsheets/refusals.ts';
import { entryReader } from './entries.ts';
import { readTable } from './table.ts';

const SEEDED = { seed: 6, numRuns: 100 };

async function entriesIn(content: string | Buffer, chosen = {}) {
  const table = await readTable(Buffer.from(content), chosen);
  return table.rows.map(entryReader(table));
}

const refusalOf = (content: string | Buffer) =>
  entriesIn(content).then(
    () => 'accepted',
    ({ code, message }) => `${code}: ${message}`,
  );

const HEADERS = [
  ['Name', 'Email', 'Phone', 'Notes'],
  ['STUDENT NAME', 'e-mail', 'Tel.', 'Remarks'],
  ['姓名', '電郵', '電話', '備註'],
  ['Name 姓名', '電郵 (Email)', 'Phone (optional)', ''],
];

const chineseName = (characters: string) =>
  fc.string({ unit: fc.constantFrom(...characters), minLength: 2, maxLength: 3 });
const TRADITIONAL = chineseName('陳李張黃何林吳劉梁鄭嘉偉詠欣志明美玲家俊曉彤浩然芷晴梓軒');
const SIMPLIFIED = chineseName('陈李张黄何林吴刘梁郑谢小嘉伟咏欣志明美玲家俊晓彤浩然芷晴梓轩');
const HONG_KONG = chineseName('陳李張嘉明邨𨋢堃');
const LATIN = fc.constantFrom('Sample, Ada', 'Sample "Bo" Two', "O'Sample; Cy", 'Sample Dee');

const people = (names: fc.Arbitrary<string>) =>
  fc.array(fc.record({ name: names, gap: fc.nat(2), note: fc.constantFrom('', 'paid', 'two\nlines') }), {
    minLength: 1,
    maxLength: 6,
  });

const layouts = fc.record({
  header: fc.constantFrom(...HEADERS),
  order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
  title: fc.constantFrom([], [['Spring term; all classes, by name']], [['Name', ''], ['']]),
});

/** The rows of a sheet, and what each person's row should read as. Only a text file counts lines within a cell. */
function laidOut({ header, order, title }, list, countsLines: boolean) {
  const arranged = (cells: string[]) => order.map((index: number) => cells[index]);
  const rows: string[][] = [...title, arranged(header)];
  let line = rows.length;
  const expected = list.map(({ name, gap, note }, index: number) => {
    const email = `sample${index}@example.com`;
    rows.push(
      ...Array.from({ length: gap }, (_, each) => (each ? [''] : ['', '', '', ''])),
      arranged([name, email, '9123 4567', note]),
    );
    const entry = { line: (line += gap + 1), name, email, phone: '+85291234567' };
    if (note && header[3]) Object.assign(entry, { remarks: expect.stringMatching(note.replace('\n', '\\s+')) });
    if (countsLines && note.includes('\n')) line++;
    return entry;
  });
  return { rows, expected };
}

describe('a text file', () => {
  test('reads the same in any Unicode encoding, delimiter and layout', async () => {
    const format = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t'),
      newline: fc.constantFrom('\n', '\r\n', '\r'),
      encoding: fc.constantFrom('utf-8', 'utf-16le', 'utf-16be'),
      addBOM: fc.boolean(),
      quoted: fc.boolean(),
      hasSepLine: fc.boolean(),
    });
    const property = fc.asyncProperty(
      people(fc.oneof(LATIN, HONG_KONG, SIMPLIFIED)),
      layouts,
      format,
      async (list, layout, saved) => {
        const { delimiter, newline, encoding, addBOM, quoted, hasSepLine } = saved;
        const { rows, expected } = laidOut(layout, list, true);
        const text = `${hasSepLine ? `sep=${delimiter}\n` : ''}${stringify(rows, { delimiter, quoted })}`.replaceAll(
          '\n',
          newline,
        );
        const shifted = expected.map((entry) => ({ ...entry, line: entry.line + Number(hasSepLine) }));
        expect(await entriesIn(iconv.encode(text, encoding, { addBOM }))).toEqual(shifted);
      },
    );
    await fc.assert(property, SEEDED);
  });

  test.each([
    ['big5', 'big5hkscs', TRADITIONAL],
    ['big5', 'big5hkscs', HONG_KONG],
    ['gbk', 'gbk', SIMPLIFIED],
    ['gbk', 'gbk', TRADITIONAL],
  ])('in %s is read rightly or offered as a choice, and never misread (%#)', async (encoding, codec, names) => {
    let asked = 0;
    const property = fc.asyncProperty(people(names), layouts, async (list, layout) => {
      const { rows, expected } = laidOut(layout, list, true);
      const bytes = iconv.encode(stringify(rows), codec);
      const read = await entriesIn(bytes).catch((refusal: FileRefusal) => {
        asked++;
        expect(refusal.choices.candidates).toContainEqual(expect.objectContaining({ value: encoding }));
        if (list.length > 1) expect(layout.header.join()).not.toContain('姓名');
        return entriesIn(bytes, { encoding });
      });
      expect(read).toEqual(expected);
    });
    await fc.assert(property, SEEDED);
    expect(asked).toBeLessThan(SEEDED.numRuns / 4);
  });

  test('from a Western Excel keeps its accents', async () => {
    for (const name of ['Zoë Sample', 'Renée Sample', 'Émile O’Sample']) {
      expect(await entriesIn(iconv.encode(`Name,Email\n${name},a@example.com`, 'windows-1252'))).toMatchObject([
        { name },
      ]);
    }
  });

  test('is not taken for Western because a Chinese character follows an English name', async () => {
    const read = await entriesIn(iconv.encode('Name,Email\nSample王,a@example.com', 'gbk')).catch(({ code }) => code);
    expect(read).toBe('encoding_uncertain');
  });

  test('that we export gives back any text', async () => {
    const formulas = fc.constantFrom('=1+1', '+852', '-', '@home', "'quoted", '007', 'a\r\nb', 'a\tb;c');
    const names = fc
      .oneof(formulas, fc.string({ unit: 'grapheme-composite', minLength: 1 }))
      .filter((name) => name === name.trim());
    const property = fc.asyncProperty(names, async (name) => {
      const text = csvText(['Name', 'Email', 'Phone'], [[name, 'a@example.com', '+85291234567']]);
      expect(text).not.toMatch(/(?:\r\n|,)"?[=+@-]\w*\+?\d/);
      expect(await entriesIn(text)).toEqual([{ line: 2, name, email: 'a@example.com', phone: '+85291234567' }]);
    });
    await fc.assert(property, SEEDED);
  });

  test.each([
    ['Sample, Ada,a@example.com,x', 'more cells than the header'],
    ['Ada,a@example.com,"open\nBo,b@example.com,"closed"', 'quotation mark'],
    ['Ada,,', 'Email is missing'],
    ['Ad\uFFFD,a@example.com,', 'damaged characters'],
    ['#REF!,a@example.com,', "Excel's error"],
  ])('names the cause of a damaged row: %j', async (row, cause) => {
    expect(await entriesIn(`Name,Email,Notes\n${row}`)).toMatchObject([
      { line: 2, fault: expect.stringContaining(cause) },
    ]);
  });
});

describe('a workbook', () => {
  test('reads the same in any layout', async () => {
    const property = fc.asyncProperty(people(fc.oneof(LATIN, HONG_KONG)), layouts, async (list, layout) => {
      const { rows, expected } = laidOut(layout, list, false);
      expect(await entriesIn(workbook({ rows }))).toEqual(expected);
    });
    await fc.assert(property, { ...SEEDED, numRuns: 8 });
  });

  test("reads Excel's own cells, merged cells, and the one visible sheet with a list", async () => {
    const header = ['Name', 'Email', 'Phone', 'Course', 'Day', 'Time', 'First date'];
    const rich = { xml: 't="inlineStr"><is><r><t>示例</t></r><r><t>乙</t></r><rPh><t>シ</t></rPh></is>' };
    const rows = [
      header,
      [
        'Ada',
        'a@example.com',
        85291234567,
        'Mandarin',
        'Tue',
        { value: 0.7916666666666666, format: 'time' },
        { value: 46460, format: 'date' },
      ],
      [
        rich,
        'b@example.com',
        91234567,
        null,
        { value: 46460, format: 'weekday' },
        { value: 1 / 3, format: 'chineseTime' },
      ],
      ['Cy', 'c@example.com', { xml: 't="e"><f>X1</f><v>#N/A</v>' }],
      ['Dee', 'd@example.com', { xml: '><f>X1</f>' }],
    ];
    const sheets = [
      { rows: [['Read me']] },
      { rows: [header, ['Old', 'o@example.com']], isHidden: true },
      { rows, merged: ['D2:D3'] },
    ];
    expect(await entriesIn(workbook(...sheets))).toMatchObject([
      { phone: '+85291234567', time: [{ start: 19 * 60 }], firstDate: '2027-03-14', fault: undefined },
      {
        name: '示例乙',
        phone: '+85291234567',
        course: 'Mandarin',
        day: ['Sunday'],
        time: [{ start: 8 * 60 }],
        fault: undefined,
      },
      { line: 4, fault: expect.stringContaining('#N/A') },
      { line: 5, fault: expect.stringContaining('#N/A') },
    ]);
  });

  test('reads cells that have no address, dates as text, and a phone in a column of dates', async () => {
    const cell = (text: string) => `<x:c t="inlineStr"><x:is><x:t>${text}</x:t></x:is></x:c>`;
    const parts = unzipSync(workbook({ rows: [] }));
    const rows = [
      ['Name', 'Phone', 'First date'].map(cell).join(''),
      `${cell('A &amp; &#x282E2;')}<x:c s="2"><x:v>91234567</x:v></x:c><x:c t="d"><x:v>2027-03-14T00:00:00</x:v></x:c>`,
    ];
    parts['xl/worksheets/sheet0.xml'] = Buffer.from(
      `<x:worksheet xmlns:x="x"><x:sheetData>${rows.map((row) => `<x:row>${row}</x:row>`).join('')}</x:sheetData></x:worksheet>`,
    );
    expect(await entriesIn(Buffer.from(zipSync(parts)))).toEqual([
      { line: 2, name: 'A & 𨋢', phone: '+85291234567', firstDate: '2027-03-14' },
    ]);
  });

  test('that unpacks to far more is refused, whatever size it declares', async () => {
    const bytes = zipOf({ 'xl/_rels/workbook.xml.rels': `<a>${' '.repeat(51 * 2 ** 20)}</a>`, 'xl/workbook.xml': '' });
    expect(await refusalOf(bytes)).toMatch(/^workbook_too_large/);
    bytes.writeUInt32LE(1000, bytes.indexOf('PK\u0001\u0002') + 24);
    expect(await refusalOf(bytes)).toMatch(/^file_unreadable/);
  });
});

test.each([
  ['', 'file_empty'],
  ['Name,Email\n', 'file_empty'],
  ['Ada,a@example.com', 'header_missing'],
  ['Name,Age,Course\nAda,9,Mandarin', 'the header has no Email or Phone column'],
  ['Name,Email,電郵\nAda,a@example.com,b@example.com', '"Email" and "電郵" could each be the Email column'],
  ['Ada,a@example.com,91234567\nName,Email,Phone\nBo,b@example.com,', 'Row 1 is above the header'],
  ['Name,Email\nAda,a@example.com\n"Bo,b@example.com', 'Row 3 opens a quotation mark'],
  [Buffer.from('d0cf11e0a1b11ae100000000', 'hex'), 'old .xls workbook'],
  ['%PDF-1.7', 'a PDF'],
  [zipOf({ 'word/document.xml': '<a/>' }), 'not an .xlsx workbook'],
])('a file that cannot be a list is refused with its cause (%#)', async (content, cause) => {
  expect(await refusalOf(content)).toContain(cause);
});

test('20,000 rows are read, and one more is refused', async () => {
  const list = `Name,Email\n${'Ada,a@example.com\n'.repeat(20_000)}`;
  expect((await readTable(Buffer.from(list))).rows).toHaveLength(20_000);
  expect(await refusalOf(`${list}Bo,b@example.com`)).toMatch(/^too_many_rows/);
});

test('a file with any bytes changed or cut off is read or refused, and never a crash', async () => {
  const rows = [HEADERS[2], ['示例甲', 'a@example.com', '9123 4567', 'a "note"']];
  const files = fc.constantFrom(workbook({ rows }), Buffer.from(stringify(rows)));
  const property = fc.asyncProperty(
    files,
    fc.array(fc.tuple(fc.nat(), fc.nat(255))),
    fc.nat(30),
    async (file, changes, cut) => {
      const bytes = Buffer.from(file.subarray(0, cut < 20 ? undefined : -cut));
      for (const [place, byte] of changes) bytes[place % bytes.length] = byte;
      await entriesIn(bytes).catch((error) => expect(error).toBeInstanceOf(FileRefusal));
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: 40 });
});
