import { isDeepStrictEqual } from 'node:util';
import { conflict } from './http/problem.ts';
import { say } from './wording.ts';

/** Refuses an edit made to an older copy of the record, and otherwise counts it. Lock the row first. */
export function countEdit(record: { version: number }, seenVersion: number | undefined, what: string): void {
  if (seenVersion !== undefined && seenVersion !== record.version) {
    throw conflict(
      'edit_conflict',
      say(
        `Someone else changed this ${what} while you were editing. Reload to see their changes.`,
        '在你編輯期間，已有其他人作出修改。請重新載入以查看。',
        '在你编辑期间，已有其他人作出修改。请重新加载以查看。',
      ),
    );
  }
  record.version++;
}

/** The names of the fields that `changes` would really alter. */
export function changedFields<Fields extends object>(
  record: Fields,
  changes: Partial<Fields>,
): (keyof Fields & string)[] {
  return (Object.keys(changes) as (keyof Fields & string)[]).filter(
    (field) => changes[field] !== undefined && !isDeepStrictEqual(changes[field], record[field]),
  );
}
