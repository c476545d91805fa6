import { setImmediate as nextTurn } from 'node:timers/promises';
import { finished } from 'node:stream/promises';
import { CsvError, parse } from 'csv-parse';
import { columnsIn, isHeader } from './columns.ts';
import {
  MOST_COLUMNS,
  MOST_ROWS_READ,
  ROWS_BEFORE_HEADER,
  damaged,
  headerIn,
  noHeader,
  tooManyColumns,
  tooManyRows,
  trimmed,
  type SheetRow,
} from './sheet.ts';

const DELIMITERS = [',', '\t', ';', '|', '，'];
const CHUNK_BYTES = 32 * 1024;
const LONGEST_ROW = 64 * 1024;
/** Empty rows are not imported, but each takes time to read. */
const MOST_EMPTY_ROWS = 100_000;

/** The delimiter under which some early line is the fullest header. The data cannot tell: it is full of `;` and `,`. */
export function delimiterOf(text: string): string | undefined {
  const lines = text
    .slice(0, LONGEST_ROW)
    .split(/[\r\n]+/)
    .filter((line) => /\p{L}/u.test(line))
    .slice(0, ROWS_BEFORE_HEADER);
  let best: { delimiter: string; size: number } | undefined;
  for (const delimiter of new Set([...(/^"?sep=(.)/i.exec(text)?.slice(1) ?? []), ...DELIMITERS])) {
    for (const line of lines) {
      const columns = columnsIn(line.split(delimiter, MOST_COLUMNS));
      if (isHeader(columns) && columns.size > (best?.size ?? 0)) best = { delimiter, size: columns.size };
    }
  }
  return best?.delimiter;
}

/** Excel can write a million rows of bare delimiters below a list. */
function withoutEmptyEnd(text: string, delimiter: string): string {
  let end = text.length;
  while (end > 0 && `${delimiter} \r\n\u001A`.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

async function recordsOf(text: string, delimiter: string): Promise<SheetRow[]> {
  const rows: SheetRow[] = [];
  let linesRead = 0;
  let emptyRows = 0;
  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== '\t',
    max_record_size: LONGEST_ROW,
    on_record(record: string[]) {
      const line = linesRead + 1;
      linesRead = line + (record.join(' ').match(/\r\n?|\n/g)?.length ?? 0);
      const cells = record.map(trimmed);
      if (cells.findLastIndex(Boolean) >= MOST_COLUMNS) throw tooManyColumns(line);
      if (cells.some(Boolean)) rows.push({ line, cells: cells.slice(0, MOST_COLUMNS) });
      else emptyRows++;
      if (rows.length > MOST_ROWS_READ || emptyRows > MOST_EMPTY_ROWS) throw tooManyRows();
      return null;
    },
  });
  const outcome = finished(parser.resume()).catch((error: unknown) => error);
  const bytes = Buffer.from(text);
  for (let start = 0; start < bytes.length && !parser.errored; start += CHUNK_BYTES) {
    const chunk = bytes.subarray(start, start + CHUNK_BYTES);
    if (chunk.length === CHUNK_BYTES && !chunk.includes('\n') && !chunk.includes('\r')) {
      throw damaged(`Row ${linesRead + 1} is too long to be a row of a list.`);
    }
    parser.write(chunk);
    await nextTurn();
  }
  parser.end();
  const error = await outcome;
  if (error instanceof CsvError) throw damaged(`Row ${linesRead + 1} opens a quotation mark (") that is never closed.`);
  if (error) throw error;
  return rows;
}

function faultIn({ cells }: SheetRow, width: number, delimiter: string): string | undefined {
  if (cells.slice(width).some(Boolean)) {
    return `The row has more cells than the header. Put quotation marks around any value that contains "${delimiter}".`;
  }
  const swallowsRow = (cell: string): boolean =>
    cell
      .split(/[\r\n]/)
      .slice(1)
      .some((line) => line.includes('@') && line.split(delimiter).length > Math.min(width - 1, 3));
  return cells.some(swallowsRow)
    ? 'A quotation mark (") is not closed, so the rows below were read into this one.'
    : undefined;
}

/** Reads CSV or TSV in turns, so that other requests are served meanwhile. */
export async function readDelimited(text: string): Promise<SheetRow[]> {
  const delimiter = delimiterOf(text);
  if (!delimiter) throw noHeader();
  const rows = await recordsOf(withoutEmptyEnd(text, delimiter), delimiter);
  const width = headerIn(rows)?.cells.length ?? MOST_COLUMNS;
  for (const row of rows) row.fault = faultIn(row, width, delimiter);
  return rows;
}
