import { addDays } from '../../platform/school-time.ts';
import { clockOf } from '../cells/times.ts';
import { EXCEL_EPOCH } from '../cells/values.ts';
import {
  MOST_COLUMNS,
  MOST_ROWS_READ,
  ROWS_BEFORE_HEADER,
  headerIn,
  tooManyColumns,
  tooManyRows,
  trimmed,
  type SheetRow,
} from './sheet.ts';
import { brokenWorkbook, tooLarge, type WorkbookParts, type XmlListener } from './workbook-parts.ts';

export type NumberKind = 'number' | 'moment' | 'weekday';

/** What the sheets of one workbook share. */
export interface WorkbookLookups {
  strings: string[];
  /** By a cell's style number. */
  numberKinds: NumberKind[];
  /** Old Mac workbooks count days from 1904. */
  dayOffset: number;
}

export const MOST_CELLS = 1_000_000;
const LAST_EXCEL_DAY = 2_958_465;

/** Gathers a string's runs, without the reading aids that East Asian Excel keeps beside them. */
export function stringCollector(): Required<XmlListener> & { take(): string } {
  let gathered = '';
  let isReadingAid = false;
  return {
    open(name) {
      if (name === 'rPh') isReadingAid = true;
    },
    close(name, text) {
      if (name === 'rPh') isReadingAid = false;
      if (name === 't' && !isReadingAid) gathered += text;
    },
    take() {
      const text = gathered.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
      gathered = '';
      return trimmed(text);
    },
  };
}

function numberText(value: number, kind: NumberKind, dayOffset: number): string {
  // Excel shows 15 digits, and stores noise beyond them.
  if (kind === 'number' || value < 0 || value > LAST_EXCEL_DAY) return String(Number(value.toPrecision(15)));
  if (value < 1) return clockOf(value);
  const date = addDays(EXCEL_EPOCH, Math.floor(value) + dayOffset);
  if (kind === 'weekday') return new Date(date).toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' });
  return Number.isInteger(value) ? date : `${date} ${clockOf(value % 1)}`;
}

function cellText(
  { t: type = 'n', s: style }: Record<string, string>,
  value: string,
  lookups: WorkbookLookups,
): string {
  if (value === '') return '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type === 'n') return numberText(Number(value), lookups.numberKinds[Number(style)] ?? 'number', lookups.dayOffset);
  const text = type === 's' ? lookups.strings[Number(value)] : trimmed(value);
  if (text === undefined) throw brokenWorkbook();
  return text;
}

function placeOf(address: string): { column: number; line: number } {
  const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/.exec(address) ?? [];
  if (!letters) throw brokenWorkbook();
  return {
    column: Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1,
    line: Number(digits),
  };
}

/** A cell merged down several rows is stored in the first, and meant for all. */
function fillMerged(rows: SheetRow[], ranges: string[]): void {
  const byLine = new Map(rows.map((row) => [row.line, row.cells]));
  let filled = 0;
  for (const range of ranges) {
    const [top, bottom] = range.split(':').map(placeOf);
    const value = top && byLine.get(top.line)?.[top.column];
    if (!top || !bottom || !value) continue;
    if ((filled += Math.abs(bottom.line - top.line)) > MOST_CELLS * 2) throw tooLarge();
    for (let line = top.line + 1; line <= bottom.line; line++) {
      const cells = byLine.get(line);
      if (cells) cells[top.column] ||= value;
    }
  }
}

/** The rows of one sheet, or none if it has no header, as with a sheet of notes or accounts. */
export async function readWorksheet(parts: WorkbookParts, path: string, lookups: WorkbookLookups): Promise<SheetRow[]> {
  const rows: SheetRow[] = [];
  const merged: string[] = [];
  const inline = stringCollector();
  let row: SheetRow = { line: 0, cells: [] };
  let cell = { attributes: {} as Record<string, string>, column: -1, value: '', isFormula: false };
  let isList = true;
  await parts.read(path, {
    open(name, attributes) {
      inline.open(name, attributes);
      if (name === 'row') {
        row = { line: Number(attributes.r) || row.line + 1, cells: [] };
        cell.column = -1;
      } else if (name === 'c') {
        cell = {
          attributes,
          column: attributes.r ? placeOf(attributes.r).column : cell.column + 1,
          value: '',
          isFormula: false,
        };
      } else if (name === 'mergeCell' && attributes.ref) merged.push(attributes.ref);
    },
    close(name, text) {
      inline.close(name, text);
      if (name === 'v') cell.value = text;
      else if (name === 'is') cell.value = inline.take();
      else if (name === 'f') cell.isFormula = true;
      else if (name === 'c' && isList) {
        // A program other than Excel may leave a formula without its result, which is not the same as an empty cell.
        const isUnworked = cell.isFormula && cell.value === '' && cell.attributes.t !== 'str';
        const value = isUnworked ? '#N/A' : cellText(cell.attributes, cell.value, lookups);
        if (value && cell.column >= MOST_COLUMNS) throw tooManyColumns(row.line);
        if (value) row.cells[cell.column] = value;
      } else if (name === 'row' && row.cells.length > 0) {
        if (rows.push(row) > MOST_ROWS_READ) throw tooManyRows();
        if (rows.length === ROWS_BEFORE_HEADER) isList = headerIn(rows) !== undefined;
      }
    },
  });
  fillMerged(rows, merged);
  for (const each of rows) each.cells = Array.from(each.cells, (text) => text ?? '');
  return headerIn(rows) ? rows : [];
}
