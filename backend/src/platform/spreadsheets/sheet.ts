/** A file as rows of text, whatever its format. The workbook's thread loads this, so it imports nothing heavy. */

/** A row that is not empty, with its cells trimmed. */
export interface SheetRow {
  line: number;
  cells: string[];
  /** What is wrong with the row's shape. */
  fault?: string;
}

export interface Sheet {
  name: string;
  rows: SheetRow[];
  /** The first row that has more than `MOST_COLUMNS`. */
  tooWideAt?: number;
}

/** How well a row's cells name the columns that a reader wants: 0 for not at all, and `SURE` or more beyond doubt. */
export type HeaderScore = (cells: string[]) => number;
export const SURE = 1000;

/** Titles and notes may come first. */
export const ROWS_BEFORE_HEADER = 50;
export const MOST_COLUMNS = 200;
/** 20,000 rows of 20 columns unpack to about half of this. */
export const MOST_UNPACKED_MB = 50;

/** Excel counts days from here. */
export const EXCEL_EPOCH = '1899-12-30';

export function trimmed(cell: string): string {
  // Direction marks come with text that is copied from a phone; joiners are part of some scripts and emoji.
  return cell.replace(/[\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF]/g, '').trim();
}

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).toWellFormed()}…` : text;
}

/** A cell as a message shows it. */
export function quoted(text: string): string {
  return `"${shortened(text, 60)}"`;
}

/** The first of the rows that score best, so that a title such as `Course, Day, Time` does not pass for the header. */
export function headerIn(rows: SheetRow[], scoreOf: HeaderScore): { header?: SheetRow; score: number } {
  let best: { header?: SheetRow; score: number } = { score: 0 };
  for (const header of rows.slice(0, ROWS_BEFORE_HEADER)) {
    const score = scoreOf(header.cells);
    if (score > best.score) best = { header, score };
  }
  return best;
}
