import { maxBy, takeWhile } from 'es-toolkit/array';
import type { FileColumn, ImportMapping, ImportQuery, ImportReport } from '../../contract/imports.ts';
import { LIMITS } from '../../contract/limits.ts';
import type { Column } from '../../contract/spreadsheets.ts';
import { readSpreadsheet } from '../../platform/spreadsheets/read-spreadsheet.ts';
import { FileRefusal, tooManyRows, unreadable } from '../../platform/spreadsheets/refusals.ts';
import {
  ROWS_BEFORE_HEADER,
  SURE,
  headerIn,
  quoted,
  shortened,
  type SheetRow,
} from '../../platform/spreadsheets/sheet.ts';
import { say } from '../../platform/wording.ts';
import { columnsIn, headerScore, sayColumn, type Places } from './columns.ts';

export type Choices = Pick<ImportQuery, 'encoding' | 'sheet'> & ImportMapping;

export interface Table extends Pick<ImportReport, 'encoding' | 'sheet' | 'columns' | 'ignoredColumns'> {
  places: Places;
  rows: SheetRow[];
}

const ADDRESS_OR_PHONE = /\S@\S|\d{4} ?\d{4}/;

/** Where few headings are known, it is the fullest row above the first address or phone. Staff then say what it means. */
function headerOf(rows: SheetRow[]): SheetRow {
  const { header, score } = headerIn(rows, headerScore);
  if (header && score >= SURE) return header;
  const top = takeWhile(
    rows.slice(0, ROWS_BEFORE_HEADER),
    ({ cells }) => !cells.some((cell) => ADDRESS_OR_PHONE.test(cell)),
  );
  const fullest = maxBy(top, ({ cells }) => cells.filter(Boolean).length);
  if (fullest && fullest.cells.length > 1) return fullest;
  throw new FileRefusal(
    'header_missing',
    say(
      'No header row was found. Above the students, put a row that names the columns, like Name, Email, Phone, Course, Level, Day, Time.',
      '找不到標題列。請在學員上方加一列欄位名稱，例如：姓名、電郵、電話、課程、程度、星期、時間。',
      '找不到标题行。请在学员上方加一行列名，例如：姓名、邮箱、电话、课程、程度、星期、时间。',
    ),
  );
}

function chosenColumns(chosen: (Column | null)[]): ReturnType<typeof columnsIn> {
  const places: Places = new Map();
  for (const [index, column] of chosen.entries())
    if (column) places.set(column, [...(places.get(column) ?? []), index]);
  const [rivalled] =
    [...places].find(([column, { length }]) => length > 1 && column !== 'name' && column !== 'remarks') ?? [];
  return { places, rivalled };
}

function missingFrom(places: Places): string | undefined {
  const hasContact = places.has('email') || places.has('phone');
  if (places.has('name') && !hasContact) return say('Email or Phone', '電郵或電話', '邮箱或电话');
  const isTimetable = !places.has('name') && !hasContact && (places.has('day') || places.has('course'));
  const missing = (isTimetable ? (['course', 'day', 'time'] as const) : (['name'] as const)).find(
    (column) => !places.has(column),
  );
  return missing && sayColumn(missing);
}

/** The refusal carries the file's columns, so that staff can say which is which. */
function refuseUnclear(
  { line }: SheetRow,
  { places, rivalled }: ReturnType<typeof columnsIn>,
  columns: FileColumn[],
): void {
  if (rivalled) {
    const rivals = columns.filter(({ column }) => column === rivalled).map(({ heading }) => quoted(heading));
    const name = sayColumn(rivalled);
    const sentence = say(
      `Row ${line}: ${rivals.join(' and ')} could each be the ${name} column. Use only one.`,
      `第 ${line} 列：${rivals.join('、')} 都可能是「${name}」欄，請只用其中一欄。`,
      `第 ${line} 行：${rivals.join('、')} 都可能是“${name}”列，请只用其中一列。`,
    );
    throw new FileRefusal('file_unreadable', sentence, { columns });
  }
  const missing = missingFrom(places);
  if (!missing) return;
  const sentence = say(
    `Row ${line}: the header has no ${missing} column.`,
    `第 ${line} 列：標題列沒有「${missing}」欄。`,
    `第 ${line} 行：标题行没有“${missing}”列。`,
  );
  throw new FileRefusal('header_missing', sentence, { columns });
}

function refuseRowAbove(header: SheetRow, above: SheetRow[], [emailIndex = -1]: number[] = []): void {
  const stray = above.find(
    ({ cells }) => /^\S+@\S+$/.test(cells[emailIndex]?.slice(0, 300) ?? '') && cells.filter(Boolean).length > 2,
  );
  if (!stray) return;
  throw unreadable(
    say(
      `Row ${stray.line} is above the header in row ${header.line}. Move the header to the top.`,
      `第 ${stray.line} 列在標題列（第 ${header.line} 列）之上。請把標題列移到最頂。`,
      `第 ${stray.line} 行在标题行（第 ${header.line} 行）之上。请把标题行移到最上面。`,
    ),
  );
}

/** Finds the list in a file, and what each of its columns holds. Throws a `FileRefusal`. */
export async function readTable(bytes: Buffer, choices: Choices = {}): Promise<Table> {
  const { rows: all, ...reading } = await readSpreadsheet(bytes, {
    ...choices,
    scoreOf: headerScore,
    mostRows: LIMITS.importRows,
  });
  const header = headerOf(all);
  const start = all.indexOf(header);
  // Lists that were pasted together, or laid out for printing, repeat their header.
  const rows = all
    .slice(start + 1)
    .filter(({ cells }) => header.cells.some((heading, index) => heading !== (cells[index] ?? '')));

  const named = choices.columns
    ? chosenColumns(choices.columns.slice(0, header.cells.length))
    : columnsIn(header.cells);
  const { places } = named;
  const columns = header.cells.map((heading, index) => ({
    heading: shortened(heading, LIMITS.name),
    sample: shortened(rows.find(({ cells }) => cells[index])?.cells[index] ?? '', 40),
    column: [...places].find(([, indexes]) => indexes.includes(index))?.[0] ?? null,
  }));
  refuseUnclear(header, named, columns);
  refuseRowAbove(header, all.slice(0, start), places.get('email'));
  if (rows.length > LIMITS.importRows) throw tooManyRows(LIMITS.importRows);
  if (rows.length === 0) {
    throw new FileRefusal(
      'file_empty',
      say(
        `The file has no rows below its header in row ${header.line}.`,
        `標題列（第 ${header.line} 列）之下沒有資料。`,
        `标题行（第 ${header.line} 行）之下没有数据。`,
      ),
    );
  }
  const ignoredColumns = columns.filter(({ heading, column }) => heading && !column).map(({ heading }) => heading);
  return { ...reading, columns, ignoredColumns, places, rows };
}
