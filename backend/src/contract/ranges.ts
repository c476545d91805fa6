/** Marks as people read them. The site, the console, mail and exports all word ranges here. */
import { MARK_MINUTES, parseMark, sortMarks, type Mark } from './marks.ts';
import { dayOf, timeLabel, type Slot } from './week.ts';

/** An unbroken run of marks. It ends when its last half hour does. */
export interface TimeRange extends Slot {
  endMinute: number;
}

/** In week order. */
export function rangesOf(marks: Iterable<Mark>): TimeRange[] {
  const ranges: TimeRange[] = [];
  for (const slot of sortMarks(marks).flatMap((mark) => parseMark(mark) ?? [])) {
    const open = ranges.at(-1);
    if (open?.weekday === slot.weekday && open.endMinute === slot.startMinute) open.endMinute += MARK_MINUTES;
    else ranges.push({ ...slot, endMinute: slot.startMinute + MARK_MINUTES });
  }
  return ranges;
}

/** Only the days that have a mark. */
export function rangesByDay(marks: Iterable<Mark>): { weekday: number; ranges: TimeRange[] }[] {
  const all = rangesOf(marks);
  const weekdays = new Set(all.map(({ weekday }) => weekday));
  return [...weekdays].map((weekday) => ({ weekday, ranges: all.filter((range) => range.weekday === weekday) }));
}

/** "4:00 PM – 5:30 PM". A lone mark is a start time, so it has no end. `clock` words a minute in the reader's language. */
export function rangeLabel({ startMinute, endMinute }: TimeRange, clock = timeLabel, dash = ' – '): string {
  return endMinute - startMinute > MARK_MINUTES ? clock(startMinute) + dash + clock(endMinute) : clock(startMinute);
}

/** Marks as a spreadsheet has them, and as the import reads them back: `Mon 4:00 PM-6:00 PM; Sat 10:00 AM`. */
export function writeFreeTimes(marks: Iterable<Mark>, dash = '-'): string {
  return rangesOf(marks)
    .map((range) => `${dayOf(range.weekday).slice(0, 3)} ${rangeLabel(range, timeLabel, dash)}`)
    .join('; ');
}
