import type { ImportCandidate, ImportRefusal } from '../../contract/imports.ts';
import { LIMITS } from '../../contract/limits.ts';
import { Problem } from '../../platform/http/problem.ts';
import { quoted } from '../cells/text.ts';
import { columnsIn, headingOf, isHeader, type Column } from './columns.ts';

/** A row that is not empty, with its cells trimmed. */
export interface SheetRow {
  line: number;
  cells: string[];
  /** What is wrong with the row's shape. */
  fault?: string;
}

export interface Table {
  header: SheetRow;
  columns: Map<Column, number>;
  ignoredColumns: string[];
  rows: SheetRow[];
}

/** Titles and notes may come first. */
export const ROWS_BEFORE_HEADER = 50;
export const MOST_COLUMNS = 200;
/** A reader stops here, without knowing yet which of its rows is the header. */
export const MOST_ROWS_READ = LIMITS.importRows + ROWS_BEFORE_HEADER;

/** Why a whole file cannot be read. */
export class FileRefusal extends Problem {
  readonly candidates: ImportCandidate[] | undefined;

  constructor(code: string, sentence: string, candidates?: ImportCandidate[]) {
    super(400, code, sentence, { fields: { file: sentence } });
    this.candidates = candidates;
  }

  override toJSON(): ImportRefusal {
    return { ...super.toJSON(), candidates: this.candidates };
  }
}

export function damaged(sentence: string): FileRefusal {
  return new FileRefusal('file_unreadable', sentence);
}

export function tooManyRows(): FileRefusal {
  const most = LIMITS.importRows.toLocaleString('en');
  return new FileRefusal('too_many_rows', `The file has more than ${most} rows. Split it into smaller files.`);
}

export function tooManyColumns(line: number): FileRefusal {
  return damaged(`Row ${line} has more than ${MOST_COLUMNS} columns. Delete those that the import does not need.`);
}

export function noHeader(): FileRefusal {
  return new FileRefusal(
    'header_missing',
    'No header row was found. Above the students, put a row that names the columns, like Name, Email, Phone, Course, Level, Day, Time.',
  );
}

export function trimmed(cell: string): string {
  // Direction marks come with text that is copied from a phone; joiners are part of some scripts and emoji.
  return cell.replace(/[\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF]/g, '').trim();
}

/** The first row that names the most columns, so that a title such as `Course, Day, Time` does not pass for it. */
export function headerIn(rows: SheetRow[]): SheetRow | undefined {
  let best: { row: SheetRow; size: number } | undefined;
  for (const row of rows.slice(0, ROWS_BEFORE_HEADER)) {
    const columns = columnsIn(row.cells);
    if (isHeader(columns) && columns.size > (best?.size ?? 0)) best = { row, size: columns.size };
  }
  return best?.row;
}

function placesIn(header: SheetRow): Map<Column, number> {
  const places = new Map<Column, number>();
  for (const [column, indexes] of columnsIn(header.cells)) {
    const [index = 0, rival] = indexes;
    if (rival !== undefined) {
      const headings = indexes.map((each) => quoted(header.cells[each] ?? '')).join(' and ');
      throw damaged(
        `Row ${header.line}: ${headings} could each be the ${headingOf(column)} column. Rename or delete one.`,
      );
    }
    places.set(column, index);
  }
  const needed: Column[] = places.has('name') || places.has('email') ? ['name', 'email'] : ['course', 'day', 'time'];
  const missing = needed.find((column) => !places.has(column));
  if (missing)
    throw new FileRefusal('header_missing', `Row ${header.line}: the header has no ${headingOf(missing)} column.`);
  return places;
}

export function tableOf(sheetRows: SheetRow[]): Table {
  const header = headerIn(sheetRows);
  if (!header) throw noHeader();
  const columns = placesIn(header);
  const start = sheetRows.indexOf(header);
  const stray = sheetRows
    .slice(0, start)
    .find(
      ({ cells }) =>
        /^\S+@\S+$/.test(cells[columns.get('email') ?? -1]?.slice(0, 300) ?? '') && cells.filter(Boolean).length > 2,
    );
  if (stray) throw damaged(`Row ${stray.line} is above the header in row ${header.line}. Move the header to the top.`);

  // Lists that were pasted together, or laid out for printing, repeat their header.
  const rows = sheetRows
    .slice(start + 1)
    .filter(({ cells }) => header.cells.some((heading, index) => heading !== (cells[index] ?? '')));
  if (rows.length > LIMITS.importRows) throw tooManyRows();
  if (rows.length === 0)
    throw new FileRefusal('file_empty', `The file has no rows below its header in row ${header.line}.`);
  const used = new Set(columns.values());
  const ignoredColumns = header.cells
    .filter((heading, index) => heading && !used.has(index))
    .map((heading) => heading.slice(0, LIMITS.name));
  return { header, columns, ignoredColumns, rows };
}
