import type { Column, ImportChange } from '../../contract/spreadsheets.ts';
import { say } from '../../platform/wording.ts';
import { sayColumn } from '../files/columns.ts';

/** What planning has found out about one row. */
export interface Verdict {
  changes: ImportChange[];
  notes: string[];
}

/** An import adds, and never overwrites what staff or a family have entered. */
export function keptNote(column: Column): string {
  const what = sayColumn(column);
  return say(
    `${what} differs from what is stored, which is kept.`,
    `${what}與現有記錄不同，保留現有記錄。`,
    `${what}与现有记录不同，保留现有记录。`,
  );
}
