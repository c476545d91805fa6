import type { StreamableFile } from '@nestjs/common';
import { stringify } from 'csv-stringify/sync';
import { download } from './files.ts';

export type CsvCell = string | number | null | undefined;

export const CSV_TYPE = 'text/csv';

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
export function csvText(header: readonly string[], rows: readonly (readonly CsvCell[])[]): string {
  return stringify([header, ...rows], {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[\t\r\n;]/,
    cast: { string: keptAsText },
  });
}

/** A download that Excel opens correctly. Strings stay text; pass numbers as numbers. */
export function csvFile(
  name: string,
  header: readonly string[],
  rows: readonly (readonly CsvCell[])[],
): StreamableFile {
  return download(name, `${CSV_TYPE}; charset=utf-8`, csvText(header, rows));
}
