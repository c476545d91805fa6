import type { StudentStatus } from '@contract/students.ts';
import { STATUS_NAMES, t } from './texts.ts';

function span(days: number): string {
  return days < 7 ? t.days(days) : t.weeks(Math.floor(days / 7));
}

/** A school may call a wait long before its first week is over. */
export function statusLabel(status: StudentStatus, daysWaited: number): string {
  return status === 'long_wait' ? t.longWait(span(daysWaited)) : STATUS_NAMES[status];
}

export function daysAgo(days: number): string {
  if (days < 2) return days === 1 ? t.yesterday : t.today;
  return t.ago(days < 30 ? span(days) : t.months(Math.floor(days / 30)));
}
