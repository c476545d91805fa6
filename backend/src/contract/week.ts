/** The weekly timetable. Days and times are labels in the school's time zone. */

export const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'] as const;
export type Day = (typeof DAYS)[number];

export const EARLIEST_START = 6 * 60;
export const LATEST_START = 23 * 60;
export const DAY_MINUTES = 24 * 60;
/** Starts and lengths of lessons are multiples of this. */
export const TIME_STEP = 5;
export const DEFAULT_LESSON_MINUTES = 60;

/** A weekly moment: ISO weekday (Monday is 1) and minutes after midnight. */
export interface Slot {
  weekday: number;
  startMinute: number;
}

/** A slot as the API writes it. */
export interface DayAndTime {
  day: Day;
  time: string;
}

export function minutesFrom(first: number, last: number, step: number): number[] {
  return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, index) => first + index * step);
}

export function timeLabel(minute: number): string {
  const hour = Math.floor(minute / 60) % 24;
  return `${hour % 12 || 12}:${String(minute % 60).padStart(2, '0')} ${hour < 12 ? 'AM' : 'PM'}`;
}

export const TIME_LABEL = /^(1[0-2]|[1-9]):([0-5]\d) ([AP])M$/;

/** Minutes after midnight of a time like `2:40 PM`, and NaN for any other text. */
export function minuteOf(time: string): number {
  const [, hour, minute, half] = TIME_LABEL.exec(time) ?? [];
  return ((Number(hour) % 12) + (half === 'P' ? 12 : 0)) * 60 + Number(minute);
}

export function isLessonStart(minute: number): boolean {
  return minute >= EARLIEST_START && minute <= LATEST_START && minute % TIME_STEP === 0;
}

export function dayOf(weekday: number): Day {
  const day = DAYS[weekday - 1];
  if (!day) throw new RangeError(`${weekday} is not a weekday`);
  return day;
}

export function weekdayOf(day: Day): number {
  return DAYS.indexOf(day) + 1;
}

export function slotOf({ day, time }: DayAndTime): Slot {
  return { weekday: weekdayOf(day), startMinute: minuteOf(time) };
}

export function dayAndTime({ weekday, startMinute }: Slot): DayAndTime {
  return { day: dayOf(weekday), time: timeLabel(startMinute) };
}

/** Minutes since Monday midnight: a slot as one number, for sorting and as a key. */
export function weekMinute({ weekday, startMinute }: Slot): number {
  return (weekday - 1) * DAY_MINUTES + startMinute;
}

export function inWeekOrder<Each extends Slot>(slots: readonly Each[]): Each[] {
  return [...slots].sort((one, other) => weekMinute(one) - weekMinute(other));
}

/** A class's meetings as the API writes them. `day` and `time` are the first. */
export function scheduleOf(weekly: { meetings: readonly Slot[] }): DayAndTime & { meetings: DayAndTime[] } {
  const meetings = weekly.meetings.map(dayAndTime);
  return { ...meetings[0]!, meetings };
}
