import { posix } from 'node:path';
import type { ImportCandidate } from '../../contract/imports.ts';
import { quoted } from '../cells/text.ts';
import { FileRefusal, headerIn, noHeader, type SheetRow } from './sheet.ts';
import { WorkbookParts, brokenWorkbook, tooLarge } from './workbook-parts.ts';
import { MOST_CELLS, readWorksheet, stringCollector, type NumberKind } from './worksheet.ts';

const WORKBOOK = 'xl/workbook.xml';
const DAYS_FROM_1900_TO_1904 = 1462;
/** Excel's built-in date and time formats, the East Asian ones included. */
const MOMENT_FORMATS = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
] as const;

function numberKindOf(formatId: number, code: string | undefined): NumberKind {
  if (code === undefined)
    return MOMENT_FORMATS.some(([first, last]) => formatId >= first && formatId <= last) ? 'moment' : 'number';
  const signs = code.replace(/"[^"]*"|[\\_*].|\[(?!h+\])[^\]]*\]|;.*|general/gi, '');
  if (/^(?:d{3,4}|a{3,4})$/i.test(signs)) return 'weekday';
  return /[ymdh]/i.test(signs) ? 'moment' : 'number';
}

async function readNumberKinds(parts: WorkbookParts, path: string | undefined): Promise<NumberKind[]> {
  const codes = new Map<string | undefined, string | undefined>();
  const kinds: NumberKind[] = [];
  let section = '';
  if (!path) return kinds;
  await parts.read(path, {
    open(name, { numFmtId, formatCode }) {
      if (name === 'numFmt' && section === 'numFmts') codes.set(numFmtId, formatCode?.slice(0, 255));
      else if (name === 'xf' && section === 'cellXfs') kinds.push(numberKindOf(Number(numFmtId), codes.get(numFmtId)));
      else if (name.endsWith('s')) section = name;
      if (kinds.length > MOST_CELLS) throw tooLarge();
    },
  });
  return kinds;
}

async function readStrings(parts: WorkbookParts, path: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  const collector = stringCollector();
  if (!path) return strings;
  await parts.read(path, {
    open: collector.open,
    close(name, text) {
      collector.close(name, text);
      if (name === 'si' && strings.push(collector.take()) > MOST_CELLS) throw tooLarge();
    },
  });
  return strings;
}

async function readIndex(
  parts: WorkbookParts,
): Promise<{ sheets: Map<string, string>; paths: Map<string, string>; dayOffset: number }> {
  // By id, and by type for the parts of which there is one.
  const paths = new Map<string, string>();
  await parts.read('xl/_rels/workbook.xml.rels', {
    open(_name, { Id, Type, Target }) {
      if (!Id || !Type || !Target) return;
      const path = posix.resolve('/xl', Target).slice(1);
      if (parts.has(path)) paths.set(Id, path).set(posix.basename(Type), path);
    },
  });
  const sheets = new Map<string, string>();
  let dayOffset = 0;
  await parts.read(WORKBOOK, {
    open(name, attributes) {
      if (name === 'workbookPr' && /1|true/.test(attributes.date1904 ?? '')) dayOffset = DAYS_FROM_1900_TO_1904;
      if (name !== 'sheet' || /hidden/i.test(attributes.state ?? '')) return;
      const [, id = ''] = Object.entries(attributes).find(([key]) => key.endsWith(':id')) ?? [];
      sheets.set(attributes.name ?? id, paths.get(id) ?? '');
    },
  });
  return { sheets, paths, dayOffset };
}

function candidateOf(name: string, rows: SheetRow[]): ImportCandidate {
  const headerLine = headerIn(rows)?.line ?? 0;
  const below = rows.filter(({ line }) => line > headerLine).slice(0, 3);
  return {
    value: name,
    label: name,
    sample: below.map(({ cells }) => (cells.find(Boolean) ?? '').slice(0, 40).toWellFormed()),
  };
}

async function readList(bytes: Buffer, chosen: string | undefined): Promise<{ sheet: string; rows: SheetRow[] }> {
  const parts = await WorkbookParts.open(bytes);
  if (!parts.has(WORKBOOK))
    throw new FileRefusal('file_type', 'This is not an .xlsx workbook. Save it as .xlsx or CSV UTF-8.');
  const { sheets, paths, dayOffset } = await readIndex(parts);
  const strings = await readStrings(parts, paths.get('sharedStrings'));
  const numberKinds = await readNumberKinds(parts, paths.get('styles'));

  const names = [...sheets.keys()].filter((name) => chosen === undefined || name.trim() === chosen);
  if (names.length === 0)
    throw new FileRefusal('sheet_unknown', `The workbook has no sheet named ${quoted(chosen ?? '')}.`);
  let list: { sheet: string; rows: SheetRow[] } | undefined;
  const candidates: ImportCandidate[] = [];
  for (const sheet of names) {
    const rows = await readWorksheet(parts, sheets.get(sheet) ?? '', { strings, numberKinds, dayOffset });
    const candidate = candidateOf(sheet, rows);
    if (rows.length > 0 && (candidate.sample.length > 0 || !list)) list = { sheet, rows };
    if (candidate.sample.length > 0) candidates.push(candidate);
  }
  if (candidates.length > 1) {
    const listed = candidates.map(({ label }) => quoted(label)).join(', ');
    throw new FileRefusal(
      'sheet_uncertain',
      `Several sheets hold a list: ${listed}. Choose one sheet at a time.`,
      candidates,
    );
  }
  if (!list) throw noHeader();
  return list;
}

/** Reads the one visible sheet that holds a list. Where there are several, one may be last year's, so staff choose. */
export function readWorkbook(bytes: Buffer, chosen?: string): Promise<{ sheet: string; rows: SheetRow[] }> {
  return readList(bytes, chosen).catch((error: unknown) => {
    // The zip and XML parsers have no error class of their own.
    throw error instanceof FileRefusal ? error : brokenWorkbook();
  });
}
