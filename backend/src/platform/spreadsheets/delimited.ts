import { setImmediate as nextTurn } from 'node:timers/promises';
import { finished } from 'node:stream/promises';
import { CsvError, parse } from 'csv-parse';
import { say } from '../wording.ts';
import { tooManyColumns, tooManyRows, unreadable } from './refusals.ts';
import { MOST_COLUMNS, ROWS_BEFORE_HEADER, SURE, headerIn, trimmed, type HeaderScore, type SheetRow } from './sheet.ts';

const DELIMITERS = [',', '\t', ';', '|', '，'];
const CHUNK_BYTES = 32 * 1024;
const LONGEST_ROW = 64 * 1024;
/** Empty rows are not imported, but each takes time to read. */
const MOST_EMPTY_ROWS = 100_000;

/**
 * The delimiter under which some early line is the fullest header, since the data is full of `;` and `,`. Without a
 * sure header, it is the one that cuts the most lines into the same number of cells.
 */
function delimiterOf(text: string, scoreOf: HeaderScore): string {
  const lines = text
    .slice(0, LONGEST_ROW)
    .split(/[\r\n]+/)
    .filter((line) => /\p{L}/u.test(line))
    .slice(0, ROWS_BEFORE_HEADER);
  let best = { delimiter: ',', score: 0 };
  for (const delimiter of new Set([...(/^"?sep=(.)/i.exec(text)?.slice(1) ?? []), ...DELIMITERS])) {
    const rows = lines.map((line) => line.split(delimiter, MOST_COLUMNS));
    const widths = Map.groupBy(rows, ({ length }) => length);
    const evenness = [...widths].map(([width, { length }]) => (width > 1 ? length + width / SURE : 0));
    const score = Math.max(...rows.map(scoreOf).filter((each) => each >= SURE), ...evenness);
    if (score > best.score) best = { delimiter, score };
  }
  return best.delimiter;
}

/** Excel can write a million rows of bare delimiters below a list. */
function withoutEmptyEnd(text: string, delimiter: string): string {
  let end = text.length;
  while (end > 0 && `${delimiter} \r\n\u001A`.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

async function recordsOf(text: string, delimiter: string, mostRows: number): Promise<SheetRow[]> {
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
      if (rows.length > mostRows + ROWS_BEFORE_HEADER || emptyRows > MOST_EMPTY_ROWS) throw tooManyRows(mostRows);
      return null;
    },
  });
  const outcome = finished(parser.resume()).catch((error: unknown) => error);
  const bytes = Buffer.from(text);
  for (let start = 0; start < bytes.length && !parser.errored; start += CHUNK_BYTES) {
    const chunk = bytes.subarray(start, start + CHUNK_BYTES);
    if (chunk.length === CHUNK_BYTES && !chunk.includes('\n') && !chunk.includes('\r')) {
      const line = linesRead + 1;
      throw unreadable(
        say(
          `Row ${line} is too long to be a row of a list.`,
          `第 ${line} 列太長，不像名單的一列。`,
          `第 ${line} 行太长，不像名单的一行。`,
        ),
      );
    }
    parser.write(chunk);
    await nextTurn();
  }
  parser.end();
  const error = await outcome;
  if (error instanceof CsvError) {
    const line = linesRead + 1;
    throw unreadable(
      say(
        `Row ${line} opens a quotation mark (") that is never closed.`,
        `第 ${line} 列的引號（"）沒有結束。`,
        `第 ${line} 行的引号（"）没有闭合。`,
      ),
    );
  }
  if (error) throw error;
  return rows;
}

function faultIn({ cells }: SheetRow, width: number, delimiter: string): string | undefined {
  if (cells.slice(width).some(Boolean)) {
    return say(
      `The row has more cells than the header. Put quotation marks around any value that contains "${delimiter}".`,
      `這一列的儲存格比標題列多。含有 "${delimiter}" 的內容請用引號括住。`,
      `这一行的单元格比标题行多。含有 "${delimiter}" 的内容请用引号括起来。`,
    );
  }
  const swallowsRow = (cell: string): boolean =>
    cell
      .split(/[\r\n]/)
      .slice(1)
      .some((line) => line.includes('@') && line.split(delimiter).length > Math.min(width - 1, 3));
  return cells.some(swallowsRow)
    ? say(
        'A quotation mark (") is not closed, so the rows below were read into this one.',
        '有引號（"）沒有結束，下面幾列因此併入了這一列。',
        '有引号（"）没有闭合，下面几行因此并入了这一行。',
      )
    : undefined;
}

/** Reads CSV or TSV in turns, so that other requests are served meanwhile. */
export async function readDelimited(text: string, scoreOf: HeaderScore, mostRows: number): Promise<SheetRow[]> {
  const delimiter = delimiterOf(text, scoreOf);
  const rows = await recordsOf(withoutEmptyEnd(text, delimiter), delimiter, mostRows);
  const width = headerIn(rows, scoreOf).header?.cells.length ?? MOST_COLUMNS;
  for (const row of rows) row.fault = faultIn(row, width, delimiter);
  return rows;
}
