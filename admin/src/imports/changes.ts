import type { ImportReport } from '@contract/imports.ts';
import { IMPORT_CHANGES, type ImportChange } from '@contract/spreadsheets.ts';
import { plural } from '../ui/format.ts';

export const CHANGE_NAMES: Record<ImportChange, [one: string, many?: string]> = {
  family_added: ['new family', 'new families'],
  learner_added: ['new learner'],
  course_added: ['new class type'],
  tutor_added: ['new tutor'],
  class_added: ['new class', 'new classes'],
  seat_added: ['seat'],
  request_added: ['new request'],
  request_changed: ['changed request'],
  note_added: ['note'],
  login_voided: ['unconfirmed login ended', 'unconfirmed logins ended'],
};

/** Like "2 new families" and "3 seats". */
export function countedChanges({ changes }: ImportReport['summary']): string[] {
  return IMPORT_CHANGES.filter((change) => changes[change] > 0).map((change) =>
    plural(changes[change], ...CHANGE_NAMES[change]),
  );
}
