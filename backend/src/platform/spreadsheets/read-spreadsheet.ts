import { fileTypeFromBuffer, type FileTypeResult } from 'file-type';
import type { Encoding } from '../../contract/spreadsheets.ts';
import { say } from '../wording.ts';
import { readDelimited } from './delimited.ts';
import { FileRefusal, tooManyRows, unreadable, wrongType } from './refusals.ts';
import { ROWS_BEFORE_HEADER, type HeaderScore, type SheetRow } from './sheet.ts';
import { readWorkbook } from './workbook.ts';

export interface ReadOptions {
  /** Finds the header, and with it a text file's delimiter and a workbook's sheet. */
  scoreOf: HeaderScore;
  mostRows: number;
  /** What staff chose after an `encoding_uncertain` or `sheet_uncertain` refusal. */
  encoding?: Encoding;
  sheet?: string;
}

export interface Spreadsheet {
  /** Every row, titles and header included. */
  rows: SheetRow[];
  encoding: Encoding | null;
  sheet: string | null;
}

const ZIPPED = /^application\/zip$|officedocument|opendocument|macroenabled|vnd\.apple\.numbers/i;

/** What a file is that cannot be a list. Most signatures prove nothing: a title like "BMC students" starts as a picture does. */
function otherType(bytes: Buffer, type: FileTypeResult | undefined): string | undefined {
  if (type?.ext === 'cfb') {
    return say(
      'an old .xls workbook, or one that is protected by a password',
      '是舊式的 .xls 活頁簿，或設有密碼',
      '是旧式的 .xls 工作簿，或设有密码',
    );
  }
  if (type?.ext === 'pdf') return say('a PDF', '是 PDF', '是 PDF');
  if (type?.mime.startsWith('image/') && bytes.includes(0)) return say('a picture', '是圖片', '是图片');
  // Some systems download a web page as "Excel", and that has no signature.
  const isMarkup = /^\s*<(?:\?xml|!doctype|html|table)/i.test(bytes.toString('utf8', 0, 64));
  return isMarkup ? say('a web page or XML file', '是網頁或 XML', '是网页或 XML') : undefined;
}

/** Reads CSV, TSV or .xlsx into cells of text. A file is known by its content, never its name. Throws a `FileRefusal`. */
export async function readSpreadsheet(bytes: Buffer, options: ReadOptions): Promise<Spreadsheet> {
  const { scoreOf, mostRows } = options;
  if (bytes.length === 0)
    throw new FileRefusal('file_empty', say('The file is empty.', '檔案是空的。', '文件是空的。'));
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (type && ZIPPED.test(type.mime)) {
    const { name, rows } = await readWorkbook(bytes, scoreOf, options.sheet);
    if (rows.length > mostRows + ROWS_BEFORE_HEADER) throw tooManyRows(mostRows);
    return { rows, encoding: null, sheet: name };
  }
  const other = otherType(bytes, type);
  if (other) throw wrongType(other);

  // Its tables take memory, and most processes never read a file.
  const { decodeText } = await import('./encodings.ts');
  const { text, encoding } = decodeText(bytes, options.encoding);
  if (text.slice(0, 32).includes('\0')) {
    throw unreadable(
      say(
        'This is not a CSV, TSV or .xlsx file. Save it as one of those and try again.',
        '這不是 CSV、TSV 或 .xlsx 檔案。請另存為其中一種再試。',
        '这不是 CSV、TSV 或 .xlsx 文件。请另存为其中一种再试。',
      ),
    );
  }
  return { rows: await readDelimited(text, scoreOf, mostRows), encoding, sheet: null };
}
