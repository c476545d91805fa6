import { strToU8, zipSync } from 'fflate';
import type { Client } from './client.ts';

export function upload(
  admin: Client,
  content: string | Uint8Array,
  query = '',
  more: { mapping?: unknown; headers?: Record<string, string> } = {},
) {
  const form = new FormData();
  if (more.mapping) form.set('mapping', JSON.stringify(more.mapping));
  form.set('file', new Blob([content as BlobPart]), 'students.csv');
  return admin.send('POST', `/admin/imports${query && `?${query}`}`, form, more.headers);
}

const lettersOf = (column: number): string =>
  column < 0 ? '' : lettersOf(Math.floor(column / 26) - 1) + String.fromCharCode(65 + (column % 26));

/** A number with one of Excel's formats, or a cell's own XML after its address. */
export type Cell = string | number | null | { value: number; format: keyof typeof STYLES } | { xml: string };

export interface Sheet {
  name?: string;
  rows: Cell[][];
  merged?: string[];
  isHidden?: boolean;
}

const STYLES = { time: 1, date: 2, chineseTime: 3, weekday: 4 };
const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const escaped = (text: string) => text.replace(/[&<>"\r]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** An .xlsx file, laid out as Excel lays it out. */
export function workbook(...sheets: Sheet[]) {
  const strings: string[] = [];
  const cellXml = (cell: Cell, address: string) => {
    if (cell === null || cell === '') return '';
    if (typeof cell === 'string') return `<c r="${address}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
    if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
    if ('xml' in cell) return `<c r="${address}" ${cell.xml}</c>`;
    return `<c r="${address}" s="${STYLES[cell.format]}"><v>${cell.value}</v></c>`;
  };
  const rowXml = (cells: Cell[], index: number) =>
    `<row r="${index + 1}">${cells.map((cell, column) => cellXml(cell, `${lettersOf(column)}${index + 1}`)).join('')}</row>`;
  const relation = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;

  const parts: Record<string, string> = {};
  for (const [index, { rows, merged = [] }] of sheets.entries()) {
    const merges = merged.map((range) => `<mergeCell ref="${range}"/>`).join('');
    parts[`xl/worksheets/sheet${index}.xml`] =
      `<worksheet ${MAIN}><sheetData>${rows.map(rowXml).join('')}</sheetData>${merges && `<mergeCells>${merges}</mergeCells>`}</worksheet>`;
  }
  const listed = sheets.map(
    ({ name, isHidden }, index) =>
      `<sheet name="${name ?? `Sheet${index + 1}`}" sheetId="${index + 1}" r:id="s${index}"${isHidden ? ' state="hidden"' : ''}/>`,
  );
  parts['xl/workbook.xml'] = `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${listed.join('')}</sheets></workbook>`;
  parts['xl/_rels/workbook.xml.rels'] = `<Relationships>${[
    ...sheets.map((_, index) => relation(`s${index}`, 'worksheet', `worksheets/sheet${index}.xml`)),
    relation('strings', 'sharedStrings', 'sharedStrings.xml'),
    relation('formats', 'styles', 'styles.xml'),
  ].join('')}</Relationships>`;
  parts['xl/sharedStrings.xml'] =
    `<sst ${MAIN}>${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join('')}</sst>`;
  parts['xl/styles.xml'] =
    `<styleSheet ${MAIN}><numFmts><numFmt numFmtId="164" formatCode="上午/下午h&quot;時&quot;mm&quot;分&quot;"/>` +
    `<numFmt numFmtId="165" formatCode="[$-404]aaaa;@"/></numFmts><cellStyleXfs><xf numFmtId="0"/></cellStyleXfs>` +
    `<cellXfs>${[0, 18, 14, 164, 165].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`;
  return zipOf(parts);
}

export function zipOf(parts: Record<string, string>) {
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 }),
  );
}
