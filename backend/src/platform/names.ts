/** Comparing and searching names, whatever their order, spacing, punctuation, accents, width or Chinese script. */
import type { Migration } from '@mikro-orm/migrations';
import { deburr } from 'es-toolkit/string';
import { sql, type Expression, type RawBuilder } from 'kysely';
// Towards Simplified, because that merges variants, and its tables take 2 MB where the other way's take tens.
import { Converter } from 'opencc-js/t2cn';

const simplified = Converter({ from: 'hk', to: 'cn' });

const HAN = /\p{sc=Han}/gu;
/** Chinese needs no space to set it off from a word in another script. */
const WORD = /\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+/gu;

export function wordsOf(text: string): string[] {
  const plain = deburr(text.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}|ʼ/gu, '')).toLowerCase();
  // One character at a time, so that part of a name is converted as it is in the whole.
  return plain.replace(HAN, (character) => simplified(character)).match(WORD) ?? [];
}

/** The words run together, and on round to the last but one, so that it holds the name with the surname at either end. */
function keyOf(words: string[]): string {
  return [...words, ...words.slice(0, -1)].join('');
}

/** What to store beside a record's names, for `matchesName`. Changing it takes a migration that fills the keys again. */
export function searchKey(...names: string[]): string {
  return names.map((name) => keyOf(wordsOf(name))).join(' ');
}

/** Each word, and each Chinese character, is looked for by itself. They hold nothing that LIKE would read as a pattern. */
function termsOf(typed: string): string[] {
  return [...new Set(wordsOf(typed.normalize('NFKC').replace(HAN, ' $& ')))];
}

/** Whether a stored `searchKey` holds all that was typed. Punctuation alone matches nothing. */
export function matchesName(key: Expression<string | null>, typed: string): RawBuilder<boolean> {
  const patterns = termsOf(typed).map((term) => `%${term}%`);
  return patterns.length > 0 ? sql`${key} like all(${patterns})` : sql`false`;
}

/** As `matchesName`, for lists short enough to need no stored key, such as class types. */
export function nameMatcher(typed: string): (...names: string[]) => boolean {
  const terms = termsOf(typed);
  return (...names) => {
    const key = searchKey(...names);
    return terms.length > 0 && terms.every((term) => key.includes(term));
  };
}

/** Whether two spellings are of one name. Stricter than a search: 陳美嘉 and 陳嘉美 may well be sisters. */
export function sameName(one: string, other: string): boolean {
  const [ours, theirs] = [wordsOf(one), wordsOf(other)];
  if (ours.length === 0) return one.trim() === other.trim();
  const spells = (words: string[], whole: string[]): boolean =>
    words.some((_, start) => [...words.slice(start), ...words.slice(0, start)].join('') === whole.join(''));
  return ours.toSorted().join() === theirs.toSorted().join() || spells(ours, theirs) || spells(theirs, ours);
}

/** Equal for any two names that `sameName` accepts, so that a long list can be grouped before it is compared. */
export function lettersOfName(name: string): string {
  return Array.from(wordsOf(name).join('')).toSorted().join('');
}

/** For a migration: fills a table's `search_key` from the named text columns of the rows that it already holds. */
export async function fillSearchKeys(migration: Migration, table: string, ...columns: string[]): Promise<void> {
  const rows = await migration.execute(`select id, array[${columns.join(', ')}] as names from ${table}`);
  const keys = rows.map(({ id, names }) => ({
    id,
    key: searchKey(...(names as (string | null)[]).map((name) => name ?? '')),
  }));
  await migration.execute(
    `update ${table} set search_key = filled.key
    from jsonb_to_recordset(?::jsonb) as filled (id uuid, key text) where ${table}.id = filled.id`,
    [JSON.stringify(keys)],
  );
}

/** For rooms and levels, where order and signs matter: Room 1-2 is not Room 2-1, nor is B1+ the same as B1. */
export function sameLabel(one: string, other: string): boolean {
  const plain = (label: string): string =>
    simplified(
      label
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, ''),
    );
  return plain(one) === plain(other);
}
