import type { ImportQuery, ImportReport } from '../../contract/imports.ts';
import { readDelimited } from './delimited.ts';
import { decodeText } from './encodings.ts';
import { FileRefusal, tableOf, type Table } from './sheet.ts';
import { readWorkbook } from './workbook.ts';

const OTHER_TYPES: [RegExp, string][] = [
  [/^\xD0\xCF.\xE0\xA1\xB1/, 'an old .xls workbook, or one that is protected by a password'],
  [/^%PDF/, 'a PDF'],
  [/^(?:\x89PNG|\xFF\xD8\xFF|GIF8)/, 'a picture'],
  [/^(?:\xEF\xBB\xBF)?\s*<(?:\?xml|!doctype|html|table)/i, 'a web page or XML file'],
];

/** Finds the list in a file, which is known by its content and never by its name. Throws a `FileRefusal`. */
export async function readTable(
  bytes: Buffer,
  chosen: Pick<ImportQuery, 'encoding' | 'sheet'> = {},
): Promise<Table & Pick<ImportReport, 'encoding' | 'sheet'>> {
  if (bytes.length === 0) throw new FileRefusal('file_empty', 'The file is empty.');
  const start = bytes.toString('latin1', 0, 64);
  if (start.startsWith('PK\u0003\u0004')) {
    const { sheet, rows } = await readWorkbook(bytes, chosen.sheet);
    return { ...tableOf(rows), sheet, encoding: null };
  }
  const [, otherType] = OTHER_TYPES.find(([signature]) => signature.test(start)) ?? [];
  if (otherType)
    throw new FileRefusal('file_type', `This is ${otherType}. Save the list as a plain .xlsx or as CSV UTF-8.`);
  const { text, encoding } = decodeText(bytes, chosen.encoding);
  return { ...tableOf(await readDelimited(text)), sheet: null, encoding };
}
