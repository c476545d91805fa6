/**
 * What read-excel-file leaves to us: it caps no size, and does not tell of hidden sheets, merged cells, Excel's error
 * values or dates that show as a weekday. So it is handed a copy of the workbook, and these are noted on the way.
 */
import { posix } from 'node:path';
import { unzipSync, zipSync, type Zippable } from 'fflate';
import { MOST_COLUMNS, MOST_UNPACKED_MB } from './sheet.ts';

export interface Place {
  line: number;
  column: number;
}

export interface SheetLayout {
  merged: Place[][];
  /** As `line:column`. */
  weekdayCells: Set<string>;
  tooWideAt?: number;
}

export interface Repacked {
  bytes: Buffer;
  /** In the workbook's order. A hidden sheet or a chart has none. */
  layouts: (SheetLayout | undefined)[];
}

const MOST_PARTS = 2000;
const LAST_EXCEL_DAY = 2_958_465;
const WORKBOOK = 'xl/workbook.xml';
const RELATIONS = 'xl/_rels/workbook.xml.rels';
const WEEKDAY_FORMAT = /^(?:\[[^\]]*\])*(?:d{3,4}|a{3,4})(?:;|$)/i;
const ROW_OR_CELL = /<(?:\w+:)?row\b([^>]*)>|<((?:\w+:)?c)\b([^>]*?)(?:\/>|>(.*?)<\/\2>)/gs;

function attributesIn(tag: string): Record<string, string | undefined> {
  return Object.fromEntries(Array.from(tag.matchAll(/(\w+)=(["'])(.*?)\2/g), ([, name, , value]) => [name, value]));
}

function tagsIn(xml: string, name: string): Record<string, string | undefined>[] {
  return Array.from(xml.matchAll(new RegExp(`<(?:\\w+:)?${name}\\b[^>]*>`, 'g')), ([tag]) => attributesIn(tag));
}

function placeOf(address: string): Place {
  const letters = Array.from(address.replace(/\d/g, ''), (letter) => parseInt(letter, 36) - 9);
  return { line: Number(address.replace(/\D/g, '')), column: letters.reduce((sum, each) => sum * 26 + each, 0) - 1 };
}

function lettersOf(column: number): string {
  return column < 0 ? '' : lettersOf(Math.floor(column / 26) - 1) + String.fromCharCode(65 + (column % 26));
}

/** Each part is unpacked into the size that it declares, so one that lies cannot get past the limit. */
function unpacked(bytes: Uint8Array): Map<string, Uint8Array> | undefined {
  let [size, count] = [0, 0];
  const fits = (): boolean => size <= MOST_UNPACKED_MB * 2 ** 20 && count <= MOST_PARTS;
  const parts = unzipSync(bytes, {
    filter(part) {
      size += Math.max(part.size, part.originalSize);
      count++;
      return fits();
    },
  });
  return fits() ? new Map(Object.entries(parts).map(([path, part]) => [path.toLowerCase(), part])) : undefined;
}

/** The reader cuts a character reference to 16 bits, which would turn 𨋢 into another character. */
function xmlOf(part: Uint8Array | undefined): string {
  const xml = new TextDecoder().decode(part);
  return xml.replace(/&#(x[1-9a-f][\da-f]{4}|[1-9]\d{4,5});/gi, (_, code: string) =>
    String.fromCodePoint(Number(`0${code}`)),
  );
}

/** For each style, by its number, whether it shows a date as its weekday. */
function weekdayStyles(xml: string): boolean[] {
  const formats = tagsIn(xml, 'numFmt').filter(({ formatCode = '' }) => WEEKDAY_FORMAT.test(formatCode));
  const styles = tagsIn(/cellXfs\b.*cellXfs>/s.exec(xml)?.[0] ?? '', 'xf');
  return styles.map((style) => formats.some(({ numFmtId }) => numFmtId === style.numFmtId));
}

/** The sheet with an address on every cell, errors as text, and nothing beyond `MOST_COLUMNS`. */
function plainSheet(xml: string, styles: boolean[], layout: SheetLayout): string {
  let place = { line: 0, column: -1 };
  return xml.replace(ROW_OR_CELL, (whole, row: string | undefined, _name, cell: string, content: string = '') => {
    const { r: address, s: style, t: type = 'n' } = attributesIn(row ?? cell);
    if (row !== undefined) {
      place = { line: Number(address) || place.line + 1, column: -1 };
      return whole;
    }
    place.column = address ? placeOf(address).column : place.column + 1;
    const value = /[<:]v>([^<]+)</.exec(content)?.[1];
    // A program other than Excel may leave a formula without its result, which is not the same as an empty cell.
    const isUnworked = !value && type !== 'str' && /<(?:\w+:)?f\b/.test(content);
    if (!value && !isUnworked && type !== 'inlineStr') return '';
    if (place.column >= MOST_COLUMNS) {
      layout.tooWideAt ??= place.line;
      return '';
    }
    const start = `<c r="${lettersOf(place.column)}${place.line}"`;
    if (isUnworked || type === 'e' || type === 'd') return `${start} t="str"><v>${value ?? '#N/A'}</v></c>`;
    // A phone in a column that is formatted for dates is still a phone.
    const mayBeDate = Number(style) < styles.length && Number(value) >= 0 && Number(value) <= LAST_EXCEL_DAY;
    if (mayBeDate && styles[Number(style)]) layout.weekdayCells.add(`${place.line}:${place.column}`);
    return `${start} t="${type}"${mayBeDate ? ` s="${style}"` : ''}>${content}</c>`;
  });
}

export function repacked(bytes: Uint8Array): Repacked | 'too_large' | 'not_a_workbook' {
  const parts = unpacked(bytes);
  if (!parts) return 'too_large';
  if (!parts.has(WORKBOOK)) return 'not_a_workbook';
  const xmlAt = (path = ''): string => xmlOf(parts.get(path.toLowerCase()));
  const related = tagsIn(xmlAt(RELATIONS), 'Relationship').map(({ Id, Type = '', Target = '' }) => ({
    id: Id,
    type: posix.basename(Type),
    path: posix.resolve('/xl', Target).slice(1),
  }));
  const shared = related.filter(({ type, path }) => /^(?:styles|sharedStrings)$/.test(type) && xmlAt(path));
  const styles = weekdayStyles(xmlAt(shared.find(({ type }) => type === 'styles')?.path));

  const copy: Zippable = {
    [WORKBOOK]: Buffer.from(xmlAt(WORKBOOK).replace('date1904="true"', 'date1904="1"')),
    [RELATIONS]: Buffer.from(xmlAt(RELATIONS)),
    ...Object.fromEntries(shared.map(({ path }) => [path, Buffer.from(xmlAt(path))])),
  };
  const layouts = tagsIn(xmlAt(WORKBOOK), 'sheet').map(({ id, state = '' }) => {
    const part = related.find((each) => each.id === id && each.type === 'worksheet');
    if (!part || copy[part.path]) return undefined;
    copy[part.path] = Buffer.from('<worksheet><sheetData/></worksheet>');
    if (/hidden/i.test(state)) return undefined;
    const xml = xmlAt(part.path);
    const merged = tagsIn(xml, 'mergeCell').map(({ ref = '' }) => ref.split(':').map(placeOf));
    const layout = { merged, weekdayCells: new Set<string>() };
    copy[part.path] = Buffer.from(plainSheet(xml, styles, layout));
    return layout;
  });
  return { bytes: Buffer.from(zipSync(copy, { level: 0 })), layouts };
}
