/** Free times: the half hours that people mark on the school's grid, and the lessons that those allow. */
import {
  DAYS,
  dayOf,
  EARLIEST_START,
  LATEST_START,
  minuteOf,
  minutesFrom,
  timeLabel,
  weekdayOf,
  type Day,
  type Slot,
} from './week.ts';

export const MARK_MINUTES = 30;

/** A free half hour, written like `Monday-9:30 AM`. */
export type Mark = string;

/** The days and half hours that can be marked, and at which matching forms classes. */
export interface Grid {
  days: readonly Day[];
  firstMinute: number;
  lastMinute: number;
}

export const DEFAULT_GRID: Grid = { days: DAYS.slice(0, 6), firstMinute: 8 * 60, lastMinute: 20 * 60 };
export const WIDEST_GRID: Grid = { days: DAYS, firstMinute: EARLIEST_START, lastMinute: LATEST_START };

export function gridOf(school: { gridDays: Day[]; gridFirstTime: string; gridLastTime: string }): Grid {
  return {
    days: school.gridDays,
    firstMinute: minuteOf(school.gridFirstTime),
    lastMinute: minuteOf(school.gridLastTime),
  };
}

export function halfHoursOf({ firstMinute, lastMinute }: Grid): number[] {
  return minutesFrom(firstMinute, lastMinute, MARK_MINUTES);
}

export function markOf({ weekday, startMinute }: Slot): Mark {
  return `${dayOf(weekday)}-${timeLabel(startMinute)}`;
}

function slotsOn(grid: Grid): Slot[] {
  return grid.days.flatMap((day) => halfHoursOf(grid).map((startMinute) => ({ weekday: weekdayOf(day), startMinute })));
}

/** In week order. */
export function marksOn(grid: Grid): Mark[] {
  return slotsOn(grid).map(markOf);
}

export function isOnGrid({ days, firstMinute, lastMinute }: Grid, { weekday, startMinute }: Slot): boolean {
  return days.includes(dayOf(weekday)) && startMinute >= firstMinute && startMinute < lastMinute + MARK_MINUTES;
}

const SLOTS_BY_MARK = new Map(slotsOn(WIDEST_GRID).map((slot) => [markOf(slot), slot]));

/** Every mark that any grid can have, in week order. */
export const MARKS: readonly Mark[] = [...SLOTS_BY_MARK.keys()];

export function parseMark(mark: string): Slot | undefined {
  return SLOTS_BY_MARK.get(mark);
}

/** In week order, without repeats or unknown marks. */
export function sortMarks(marks: Iterable<Mark>): Mark[] {
  const chosen = new Set(marks);
  return MARKS.filter((mark) => chosen.has(mark));
}

export interface FreeTimes {
  marks: readonly Mark[];
  /** Where the grid ended when they were marked. Stored with them, so that a wider grid leaves their meaning alone. */
  gridLastMinute?: number;
}

/** The half hours that a lesson touches, up to the grid's last. The first always counts. */
export function marksUnder({ weekday, startMinute }: Slot, lessonMinutes: number, gridLastMinute: number): Mark[] {
  const first = startMinute - (startMinute % MARK_MINUTES);
  const last = Math.max(first, Math.min(startMinute + lessonMinutes - 1, gridLastMinute));
  return minutesFrom(first, last, MARK_MINUTES).map((minute) => markOf({ weekday, startMinute: minute }));
}

/**
 * A person accepts a lesson if they marked every half hour of it that was on the grid, or if it starts with the first
 * mark of an unbroken run, so that a lone mark reads as a start time.
 */
export function accepting(
  { marks, gridLastMinute = DEFAULT_GRID.lastMinute }: FreeTimes,
  lessonMinutes: number,
): (start: Slot) => boolean {
  const chosen = new Set(marks);
  return (start) =>
    (chosen.has(markOf(start)) && !chosen.has(markOf({ ...start, startMinute: start.startMinute - MARK_MINUTES }))) ||
    marksUnder(start, lessonMinutes, gridLastMinute).every((mark) => chosen.has(mark));
}

/** The half hours at which a person would start a lesson, in week order. */
export function acceptedStarts(person: FreeTimes, lessonMinutes: number): Slot[] {
  return sortMarks(person.marks)
    .flatMap((mark) => parseMark(mark) ?? [])
    .filter(accepting(person, lessonMinutes));
}
