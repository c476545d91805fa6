import type { StudentStatus } from '@contract/students.ts';
import { MARK_DAYS, type Mark } from '@contract/week.ts';

export const STATUS_LABELS: Record<StudentStatus, string> = {
  available: 'Available',
  enrolled: 'In Class',
  long_wait: 'Long Wait',
  offered: 'Offered a Seat',
  waitlisted: 'On a Waitlist',
  paused: 'Paused',
  not_booked: 'Not Booked',
};

function counted(count: number, unit: string): string {
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}

export function statusLabel(status: StudentStatus, daysWaited: number): string {
  if (status !== 'long_wait') return STATUS_LABELS[status];
  // A school may call a wait long before its first week is over.
  return `Long Wait (${daysWaited < 7 ? counted(daysWaited, 'day') : counted(Math.floor(daysWaited / 7), 'week')})`;
}

export function daysAgo(days: number): string {
  if (days < 2) return days === 1 ? 'Yesterday' : 'Today';
  if (days < 7) return `${days} days ago`;
  return `${days < 30 ? counted(Math.floor(days / 7), 'week') : counted(Math.floor(days / 30), 'month')} ago`;
}

/** The marked times of each day that has any. */
export function timesByDay(marks: readonly Mark[]): [day: string, times: string[]][] {
  return MARK_DAYS.flatMap((day) => {
    const times = marks.filter((mark) => mark.startsWith(day)).map((mark) => mark.slice(day.length + 1));
    return times.length > 0 ? [[day, times]] : [];
  });
}
