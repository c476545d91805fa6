import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { ENCODING_NAMES, type Encoding } from '../../contract/spreadsheets.ts';
import { say, sentenceFor } from '../wording.ts';
import { FileRefusal } from './refusals.ts';

/** The supersets, so that Hong Kong characters such as 邨 and 𨋢 survive. */
const CODECS: Partial<Record<Encoding, string>> = { big5: 'big5hkscs', gbk: 'gb18030' };

/** Windows-1252 would outscore Chinese names, so it is not asked for: it is what scores as none of these. */
const DETECTABLE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'big5', 'gb18030'];
const DETECTED: Record<string, Encoding> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'UTF-8-SIG': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  Big5: 'big5',
  GB18030: 'gbk',
};

/** Names are not prose, so the detector's confidence in a list is low even when it is right. */
const LEAST_FOR_CHINESE = 0.01;
const MOST_FOR_WESTERN = 0.005;
const LEAD_OVER_NEXT = 1.3;

const NOT_ASCII = /[^\0-\x7F]/u;

function decode(bytes: Buffer, encoding: Encoding): string {
  return iconv.decode(bytes, CODECS[encoding] ?? encoding);
}

function uncertain(bytes: Buffer): FileRefusal {
  const firstOdd = bytes.findIndex((byte) => byte > 0x7f);
  const linesBefore = bytes.toString('latin1', 0, firstOdd).split(/\r\n?|\n/);
  const sample = bytes.subarray(firstOdd - (linesBefore.at(-1)?.length ?? 0), firstOdd + 8192);
  const candidates = (['big5', 'gbk', 'windows-1252', 'utf-8'] as const).map((value) => {
    const cells = decode(sample, value).split(/[,;\t\r\n"]/);
    const telling = [...new Set(cells.filter((cell) => NOT_ASCII.test(cell)))].slice(0, 5);
    return {
      value,
      label: sentenceFor(ENCODING_NAMES[value]),
      sample: telling.map((cell) => cell.slice(0, 40).toWellFormed()),
    };
  });
  const line = linesBefore.length;
  const readings = candidates.map(({ value, sample: [cell] }) => `"${cell}" (${value})`);
  return new FileRefusal(
    'encoding_uncertain',
    say(
      `The file's encoding is uncertain: row ${line} could read ${readings.join(' or ')}. Choose the encoding, or save the file as CSV UTF-8.`,
      `未能確定檔案的編碼：第 ${line} 列可能是 ${readings.join('、')}。請選擇編碼，或另存為 CSV UTF-8。`,
      `无法确定文件的编码：第 ${line} 行可能是 ${readings.join('、')}。请选择编码，或另存为 CSV UTF-8。`,
    ),
    { candidates },
  );
}

/** A byte-order mark settles the encoding, then the reader's choice, then the detector. Where it is unsure, staff choose. */
function encodingOf(bytes: Buffer, chosen: Encoding | undefined): Encoding {
  // Addresses and phones would drown out the names. They go in pairs of bytes, which keeps UTF-16 in step.
  const evidence = bytes.toString('latin1').replace(/(?<=[^\0\x80-\xFF]{2})(?:[^\0\x80-\xFF]{2}){1,500}/g, '');
  const [best, next] = chardet.detectAll(Buffer.from(evidence, 'latin1'), {
    includeEncodings: DETECTABLE,
    ignoreThreshold: true,
  });
  if (best?.encoding === 'UTF-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  if (best?.encoding === 'UTF-8-SIG') return 'utf-8';
  if (chosen) return chosen;

  const named = DETECTED[best?.encoding ?? ''];
  const confidence = best?.confidence ?? 0;
  // Two Chinese characters are too few to go by. In GBK they can even pass for UTF-8, of some other alphabet.
  const isScant = !/(?:[\x80-\xFF][^\x80-\xFF]*){5}/.test(evidence);
  if (named === 'utf-8' && isScant && /[\xC6-\xDF]/.test(evidence)) throw uncertain(bytes);
  if (named?.startsWith('utf')) return named;
  // The detector is sure only that this is no text, which the rows will show.
  if (!named && confidence > 0) return 'utf-8';
  // Accents never come three in a row, nor does a name start with a small one.
  const mayBeWestern = !/[\x80-\xFF]{3}|(?<![A-Za-z\x80-\xFF])[\xDF-\xFF]/.test(bytes.toString('latin1'));
  const toBeat = next || mayBeWestern ? Math.max(LEAST_FOR_CHINESE, LEAD_OVER_NEXT * (next?.confidence ?? 0)) : 0;
  if (named && !isScant && confidence >= toBeat) return named;
  if (mayBeWestern && confidence < MOST_FOR_WESTERN) return 'windows-1252';
  throw uncertain(bytes);
}

export function decodeText(bytes: Buffer, chosen?: Encoding): { text: string; encoding: Encoding } {
  const encoding = encodingOf(bytes, chosen);
  return { text: decode(bytes, encoding), encoding };
}
