import { Readable, pipeline } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import { stringify as stringifier, type Options } from 'csv-stringify';
import { stringify } from 'csv-stringify/sync';
import { log } from '../logger.ts';
import { download } from './files.ts';

/** A `Date` is written as its day in UTC, which Excel reads as a date. */
export type CsvCell = string | number | Date | null | undefined;
type CsvRow = readonly CsvCell[];

export const CSV_TYPE = 'text/csv';
const CONTENT_TYPE = `${CSV_TYPE}; charset=utf-8`;

const FORMULA = /^\s*[=+\-@＝＋－＠]/;
const NUMBER_OR_DATE = /^\d[\d ,./-]*(?:e[+-]?\d+|%)?$/i;

/**
 * Excel runs text that starts like a formula, and rewrites text that looks like a number or a date. A leading tab
 * stops both. Unlike an apostrophe it cannot be seen in the cell, and any reader that trims gets the text back.
 */
function keptAsText(text: string): string {
  return FORMULA.test(text) || NUMBER_OR_DATE.test(text) ? `\t${text}` : text;
}

/** Without the byte-order mark, Excel reads UTF-8 in the computer's own code page. */
const FOR_EXCEL: Options = {
  bom: true,
  record_delimiter: 'windows',
  quoted_match: /[\t\r\n;]/,
  cast: { string: keptAsText, date: (day) => day.toISOString().slice(0, 10) },
};

export function csvText(header: readonly string[], rows: readonly CsvRow[]): string {
  return stringify([header, ...rows], FOR_EXCEL);
}

/** A download that Excel opens correctly. Strings stay text; pass numbers as numbers. */
export function csvFile(name: string, header: readonly string[], rows: readonly CsvRow[]): StreamableFile {
  return download(name, CONTENT_TYPE, csvText(header, rows));
}

/** The same, for more rows than should be held at once. */
export function csvStream(name: string, header: readonly string[], rows: AsyncIterable<CsvRow>): StreamableFile {
  const output = stringifier(FOR_EXCEL);
  output.write(header);
  pipeline(Readable.from(rows), output, (error) => error && log.warn({ err: error }, 'download cut short'));
  const { type, disposition } = download(name, CONTENT_TYPE, '').options;
  return new StreamableFile(output, { type, disposition });
}
