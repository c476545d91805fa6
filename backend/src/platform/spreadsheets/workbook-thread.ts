/** Turns an .xlsx file into text. A large one takes seconds and much memory, so `workbook.ts` runs this on a thread. */
import { parentPort, workerData } from 'node:worker_threads';
import readXlsxFile from 'read-excel-file/node';
import { EXCEL_EPOCH, trimmed, type Sheet, type SheetRow } from './sheet.ts';
import { repacked, type SheetLayout } from './workbook-parts.ts';

export type WorkbookFailure = 'too_large' | 'not_a_workbook' | 'damaged';

/** A time without a date falls on the workbook's first day, which old Macs put in 1904. */
const FIRST_DAYS = [EXCEL_EPOCH, '1904-01-01'];

function textOf(value: unknown, showsWeekday: boolean): string {
  // Excel shows 15 digits, and stores noise beyond them.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (typeof value === 'boolean') return String(value).toUpperCase();
  if (!(value instanceof Date)) return trimmed(String(value ?? ''));
  const moment = new Date(Math.round(value.getTime() / 60_000) * 60_000);
  const [date = '', time = ''] = moment.toISOString().slice(0, 16).split('T');
  if (FIRST_DAYS.includes(date)) return time;
  if (showsWeekday) return moment.toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' });
  return time === '00:00' ? date : `${date} ${time}`;
}

/** A cell merged down several rows is stored in the first, and meant for all. */
function fillMerged(rows: SheetRow[], { merged }: SheetLayout): void {
  const indexes = new Map(rows.map(({ line }, index) => [line, index]));
  for (const [top, bottom] of merged) {
    if (!top || !bottom) continue;
    let index = indexes.get(top.line) ?? rows.length;
    const value = rows[index]?.cells[top.column];
    for (let row = rows[++index]; value && row && row.line <= bottom.line; row = rows[++index])
      row.cells[top.column] ||= value;
  }
}

function rowsOf(data: unknown[][], layout: SheetLayout): SheetRow[] {
  const rows = data.flatMap((values, index) => {
    const line = index + 1;
    const cells = values.map((value, column) => textOf(value, layout.weekdayCells.has(`${line}:${column}`)));
    return cells.some(Boolean) ? { line, cells } : [];
  });
  fillMerged(rows, layout);
  for (const { cells } of rows) cells.length = cells.findLastIndex(Boolean) + 1;
  return rows;
}

async function visibleSheets(bytes: Uint8Array): Promise<Sheet[] | WorkbookFailure> {
  const copy = repacked(bytes);
  if (typeof copy === 'string') return copy;
  const sheets = (await readXlsxFile(copy.bytes)).flatMap(({ sheet: name, data }, index) => {
    const layout = copy.layouts[index];
    return layout ? { name, rows: rowsOf(data, layout), tooWideAt: layout.tooWideAt } : [];
  });
  return sheets.length > 0 ? sheets : 'damaged';
}

parentPort?.postMessage(await visibleSheets(workerData as Uint8Array));
