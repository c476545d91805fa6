import type { ImportReport } from '@contract/imports.ts';
import { IMPORT_CHANGES } from '@contract/spreadsheets.ts';
import { CHANGE_COUNTS } from './texts.ts';

/** Like "2 new families" and "3 seats". */
export function countedChanges({ changes }: ImportReport['summary']): string[] {
  return IMPORT_CHANGES.filter((change) => changes[change] > 0).map((change) => CHANGE_COUNTS[change](changes[change]));
}
