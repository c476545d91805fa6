/** The weekly timetable. Days, times and marks are labels in the school's time zone. */

export const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'] as const;
export type Day = (typeof DAYS)[number];

/** Classes may meet on Sunday, but free times are marked from Monday to Saturday. */
export const MARK_DAYS: readonly Day[] = DAYS.slice(0, 6);

export const STEP_MINUTES = 30;
export const FIRST_MINUTE = 8 * 60;
export const LAST_MINUTE = 20 * 60;
export const DEFAULT_LESSON_MINUTES = 60;

/** Minutes after midnight of each half hour from 8:00 AM to 8:00 PM. */
export const GRID_MINUTES: readonly number[] = Array.from(
  { length: (LAST_MINUTE - FIRST_MINUTE) / STEP_MINUTES + 1 },
  (_, index) => FIRST_MINUTE + index * STEP_MINUTES,
);

/** A weekly moment: ISO weekday (Monday is 1) and minutes after midnight. */
export interface Slot {
  weekday: number;
  startMinute: number;
}

/** A free half hour, written like `Monday-9:30 AM`. */
export type Mark = string;

export function timeLabel(minute: number): string {
  const hour = Math.floor(minute / 60) % 24;
  return `${hour % 12 || 12}:${String(minute % 60).padStart(2, '0')} ${hour < 12 ? 'AM' : 'PM'}`;
}

export const TIMES: readonly string[] = GRID_MINUTES.map(timeLabel);

export function minuteOf(time: string): number {
  const minute = GRID_MINUTES[TIMES.indexOf(time)];
  if (minute === undefined) throw new RangeError(`${time} is not on the timetable`);
  return minute;
}

export function dayOf(weekday: number): Day {
  const day = DAYS[weekday - 1];
  if (!day) throw new RangeError(`${weekday} is not a weekday`);
  return day;
}

export function weekdayOf(day: Day): number {
  return DAYS.indexOf(day) + 1;
}

export function slotOf({ day, time }: { day: Day; time: string }): Slot {
  return { weekday: weekdayOf(day), startMinute: minuteOf(time) };
}

export function dayAndTime({ weekday, startMinute }: Slot): { day: Day; time: string } {
  return { day: dayOf(weekday), time: timeLabel(startMinute) };
}

export function markOf({ weekday, startMinute }: Slot): Mark {
  return `${dayOf(weekday)}-${timeLabel(startMinute)}`;
}

const SLOTS_BY_MARK = new Map<Mark, Slot>(
  MARK_DAYS.flatMap((day) =>
    GRID_MINUTES.map((startMinute): [Mark, Slot] => {
      const slot = { weekday: weekdayOf(day), startMinute };
      return [markOf(slot), slot];
    }),
  ),
);

/** Every mark, in week order. */
export const MARKS: readonly Mark[] = [...SLOTS_BY_MARK.keys()];

export function parseMark(mark: string): Slot | undefined {
  return SLOTS_BY_MARK.get(mark);
}

/** In week order, without repeats or unknown marks. */
export function sortMarks(marks: Iterable<Mark>): Mark[] {
  const chosen = new Set(marks);
  return MARKS.filter((mark) => chosen.has(mark));
}

/**
 * The lesson starts that a person accepts, in week order: those where every half hour of the lesson that is on the
 * grid is marked, and the first mark of each unbroken run, so that a lone mark reads as a start time.
 */
export function acceptedStarts(marks: Iterable<Mark>, lessonMinutes: number): Slot[] {
  const chosen = new Set(marks);
  const isMarked = (weekday: number, startMinute: number): boolean => chosen.has(markOf({ weekday, startMinute }));
  return [...SLOTS_BY_MARK].flatMap(([mark, slot]) => {
    if (!chosen.has(mark)) return [];
    const { weekday, startMinute } = slot;
    const halfHours = GRID_MINUTES.filter((minute) => minute >= startMinute && minute < startMinute + lessonMinutes);
    const opensRun = !isMarked(weekday, startMinute - STEP_MINUTES);
    return opensRun || halfHours.every((minute) => isMarked(weekday, minute)) ? [slot] : [];
  });
}
