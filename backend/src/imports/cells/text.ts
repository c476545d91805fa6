import { say } from '../../platform/wording.ts';

export { quoted } from '../../platform/spreadsheets/sheet.ts';

/** A value or row that cannot be imported. The message is for staff, and says what to do about it. */
export class RowError extends Error {
  constructor(english: string, traditional: string, simplified: string) {
    super(say(english, traditional, simplified));
  }
}

/** For comparing: half-width, lower case, single spaces, plain dashes and nothing invisible. */
export function folded(text: string): string {
  if (/^[!-~]+$/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();
}

/** For looking up a word: only its letters and digits. */
export function keyOf(text: string): string {
  return folded(text).replace(/[^\p{L}\p{N}]/gu, '');
}

/** Makes a look-up from each value's spellings, separated by `|`. It also reads both languages at once: `Name 姓名`. */
export function vocabulary<Value>(entries: Iterable<readonly [Value, string]>): (text: string) => Value | undefined {
  const values = new Map<string, Value>();
  for (const [value, spellings] of entries)
    for (const spelling of spellings.split('|')) values.set(keyOf(spelling), value);
  return (text) => {
    const key = keyOf(text);
    if (values.has(key)) return values.get(key);
    const english = values.get(key.replace(/\p{sc=Han}/gu, ''));
    return english === values.get(key.replace(/\P{sc=Han}/gu, '')) ? english : undefined;
  };
}

export function entriesOf<Key extends string>(spellings: Partial<Record<Key, string>>): [Key, string][] {
  return Object.entries(spellings) as [Key, string][];
}

const DIGITS = '零一二三四五六七八九';

/** Chinese numerals from 0 to 99. */
export function chineseNumber(numeral: string): number {
  const [first = '', units] = numeral.replace(/[兩两]/, '二').split('十');
  return units === undefined ? DIGITS.indexOf(first) : (DIGITS.indexOf(first) || 1) * 10 + DIGITS.indexOf(units);
}
