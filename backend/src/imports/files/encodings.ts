import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { ENCODING_NAMES, type Encoding } from '../../contract/spreadsheets.ts';
import { delimiterOf } from './delimited.ts';
import { FileRefusal, damaged } from './sheet.ts';

/** The supersets, so that Hong Kong characters such as 邨 and 𨋢 survive. */
const CODECS: Partial<Record<Encoding, string>> = { big5: 'big5hkscs', gbk: 'gb18030' };
const SAMPLE_BYTES = 128 * 1024;
const NOT_ASCII = /[^\0-\x7F]/u;

function decode(bytes: Buffer, encoding: Encoding): string {
  return iconv.decode(bytes, CODECS[encoding] ?? encoding);
}

function charactersBetween(encoding: Encoding, first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index)
    .filter((code) => code % 256 >= (encoding === 'gbk' ? 0xa1 : 0x40))
    .map((code) => decode(Buffer.from([code >> 8, code % 256]), encoding))
    .filter((character) => /^\p{sc=Han}$/u.test(character));
}

let everyday: Set<string> | undefined;

/** Both standards put the characters of daily use in a first block. */
function isEveryday(character: string): boolean {
  everyday ??= new Set([...charactersBetween('big5', 0xa440, 0xc67e), ...charactersBetween('gbk', 0xb0a1, 0xd7f9)]);
  return everyday.has(character);
}

const PUNCTUATION = /[\u00A0‘’“”–—…·\u3000-\u3002「」《》\uFF01-\uFF5E]/;

/** Big5 and GBK decode as each other without error, but the wrong one gives rare characters, kana and symbols. */
function oddnessAsChinese(text: string): number {
  // An accent and the letter after it make one Chinese character, in the middle of an English word.
  let oddness = 2 * new Set(text.match(/[a-z]\p{sc=Han}|\p{sc=Han}[a-z]{2}/gu)).size;
  for (const character of new Set(text.match(/[^\0-\x7F]/gu))) {
    if (/\p{sc=Han}/u.test(character)) oddness += isEveryday(character) ? 0 : 1;
    else if (!PUNCTUATION.test(character) && !/[à-ü]/.test(character)) oddness += 3;
  }
  return oddness;
}

/** Accents come one or two at a time, inside words. */
function isWestern(text: string): boolean {
  const rest = text.replace(/(?<=[A-Za-z])[ß-öø-ÿšžœ]{1,2}|(?<![a-z])[À-ÖØ-ÞŠŽŒ](?=[a-z]{2})|(?<=[A-Z])[À-ÖØ-Þ]/g, '');
  return !NOT_ASCII.test(rest.replace(/(?<![^\0-\x7F])[\u00A0’“”–—£€](?![^\0-\x7F])/g, ''));
}

/** A few GBK characters are by chance also UTF-8, for a jumble of other alphabets: 谢小 reads as лС. */
function isChanceUtf8(text: string): boolean {
  return /[\u0250-\u02FF\u0370-\u07FF]/.test(text) && !/[\u0800-\uFFFF]|[^\0-\x7F]{4}/.test(text);
}

function declaredEncoding(bytes: Buffer): Encoding | undefined {
  const start = bytes.toString('hex', 0, 3);
  if (start === 'efbbbf') return 'utf-8';
  if (start.startsWith('fffe')) return 'utf-16le';
  return start.startsWith('feff') ? 'utf-16be' : undefined;
}

/** The lines that tell encodings apart, which may all be far down a long file. */
function sampleOf(bytes: Buffer): Buffer {
  const start =
    bytes.lastIndexOf(
      '\n',
      Math.max(
        bytes.findIndex((byte) => byte > 0x7f),
        0,
      ),
    ) + 1;
  const lines: string[] = [];
  let size = 0;
  for (const [line] of bytes.toString('latin1', start).matchAll(/[^\r\n]+/g)) {
    if (!NOT_ASCII.test(line)) continue;
    lines.push(line.slice(0, SAMPLE_BYTES));
    if ((size += line.length) > SAMPLE_BYTES) break;
  }
  return Buffer.from(lines.join('\n'), 'latin1');
}

function uncertain(bytes: Buffer, sample: Buffer, encodings: Encoding[]): FileRefusal {
  const candidates = encodings.map((encoding) => {
    const cells = decode(sample, encoding)
      .split(/[,;\t\n"]/)
      .filter((cell) => NOT_ASCII.test(cell));
    return {
      value: encoding,
      label: ENCODING_NAMES[encoding],
      sample: [...new Set(cells)].slice(0, 5).map((cell) => cell.slice(0, 40).toWellFormed()),
    };
  });
  const line = bytes
    .toString(
      'latin1',
      0,
      bytes.findIndex((byte) => byte > 0x7f),
    )
    .split(/\r\n?|\n/).length;
  const readings = candidates.map(({ value, sample: [cell] }) => `"${cell}" in ${value}`).join(' or ');
  return new FileRefusal(
    'encoding_uncertain',
    `The file's encoding is uncertain: row ${line} could read ${readings}. Choose the encoding, or save the file as CSV UTF-8.`,
    candidates,
  );
}

function detect(bytes: Buffer): Encoding {
  const start = bytes.subarray(0, SAMPLE_BYTES);
  const hasHeaderIn = (encoding: Encoding): boolean => delimiterOf(decode(start, encoding)) !== undefined;
  if (start.includes(0)) return (['utf-16le', 'utf-16be'] as const).find(hasHeaderIn) ?? 'utf-8';

  const sample = sampleOf(bytes);
  const asUtf8 = decode(sample, 'utf-8');
  if (isUtf8(bytes)) {
    if (isChanceUtf8(asUtf8) && oddnessAsChinese(decode(sample, 'gbk')) === 0)
      throw uncertain(bytes, sample, ['utf-8', 'gbk']);
    return 'utf-8';
  }
  // Damaged UTF-8: the rows that were hit say so.
  if ((asUtf8.match(/\p{sc=Han}/gu)?.length ?? 0) > (asUtf8.match(/\uFFFD/g)?.length ?? 0) + 2) return 'utf-8';

  const fitting = (['big5', 'gbk', 'windows-1252'] as const).filter(hasHeaderIn);
  if (fitting.length <= 1) return fitting[0] ?? 'utf-8';
  const ranked = fitting
    .map((encoding) => {
      const text = decode(sample, encoding);
      return {
        encoding,
        oddness: encoding !== 'windows-1252' ? oddnessAsChinese(text) : isWestern(text) ? 0 : Infinity,
      };
    })
    .toSorted((one, other) => one.oddness - other.oddness);
  const [best, next] = ranked;
  const everydayCount = best ? [...new Set(decode(sample, best.encoding))].filter(isEveryday).length : 0;
  if (best && next && best.oddness <= everydayCount && next.oddness >= best.oddness * 1.5 + 2) return best.encoding;
  throw uncertain(
    bytes,
    sample,
    ranked.map(({ encoding }) => encoding),
  );
}

/** A byte-order mark settles the encoding, then the reader's choice, then the evidence. Nothing is guessed. */
export function decodeText(bytes: Buffer, chosen?: Encoding): { text: string; encoding: Encoding } {
  const encoding = declaredEncoding(bytes) ?? chosen ?? detect(bytes);
  const text = decode(bytes, encoding);
  if (text.includes('\0') && !delimiterOf(text))
    throw damaged('This is not a CSV, TSV or .xlsx file. Save it as one of those and try again.');
  return { text, encoding };
}
