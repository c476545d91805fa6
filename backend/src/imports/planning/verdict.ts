import type { ImportChange } from '../../contract/spreadsheets.ts';

/** What planning has found out about one row. */
export interface Verdict {
  changes: ImportChange[];
  notes: string[];
}

/** An import adds, and never overwrites what staff or a family have entered. */
export function keptNote(what: string): string {
  return `${what} differs from what is stored, which is kept.`;
}
