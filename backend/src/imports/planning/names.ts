import type { Column } from '../../contract/spreadsheets.ts';
import { lettersOfName, sameName } from '../../platform/names.ts';
import { RowError, folded, quoted } from '../cells/text.ts';
import { sayColumn } from '../files/columns.ts';

/** What is left of a name that was saved in an encoding without its characters, or decoded twice. */
const GARBLED =
  /\?\?|[\p{L}]\?[\p{L} ]|\p{sc=Han}\?|^\?|[ÂÃ][\u0080-\u00BF]|[ä-é][\u0080-\u00BF\u0152-\u02DC\u2013-\u2122]{2}/u;

export function refuseGarbled(column: Column, name: string): void {
  if (!GARBLED.test(name)) return;
  const [heading, shown] = [sayColumn(column), quoted(name)];
  throw new RowError(
    `${heading}: ${shown} lost characters when the file was saved. Save the original as .xlsx or CSV UTF-8.`,
    `${heading}：${shown} 在存檔時遺失了字元。請把原檔另存為 .xlsx 或 CSV UTF-8。`,
    `${heading}：${shown} 在保存时丢失了字符。请把原文件另存为 .xlsx 或 CSV UTF-8。`,
  );
}

/** A name, and each half of one that is in two languages, like "Tom Lee 李大文". */
function formsOf(name: string): string[] {
  const halves = [name.replace(/\P{sc=Han}/gu, ''), name.replace(/\p{sc=Han}/gu, '')];
  return halves.every((half) => /\p{L}{2}/u.test(half)) ? [name, ...halves] : [name];
}

/** Those who have the name as it is written or, failing that, however it is ordered, spaced or spelt in Chinese. */
export function namesakesOf<Named extends { name: string }>(name: string, among: Named[]): Named[] {
  const exact = among.filter((each) => folded(each.name) === folded(name));
  if (exact.length > 0) return exact;
  const isFormOf = (one: string, other: string): boolean => formsOf(other).some((form) => sameName(one, form));
  return among.filter((each) => isFormOf(name, each.name) || isFormOf(each.name, name));
}

/** For looking up namesakes in a long list. */
export class NameIndex<Named extends { name: string }> {
  private readonly byLetters = new Map<string, Named[]>();

  add(named: Named): void {
    for (const letters of formsOf(named.name).map(lettersOfName))
      if (!this.byLetters.get(letters)?.push(named)) this.byLetters.set(letters, [named]);
  }

  find(name: string): Named[] {
    const alike = formsOf(name).flatMap((form) => this.byLetters.get(lettersOfName(form)) ?? []);
    return namesakesOf(name, [...new Set(alike)]);
  }
}
