import { type Grid, type Mark, halfHoursOf, markOf } from '@contract/marks.ts';
import { type Day, DAYS, weekdayOf } from '@contract/week.ts';

/** Some days, and the hours of each from one up to another. */
export interface Stretch {
  days: readonly Day[];
  hours: readonly [from: number, until: number];
}

export const WEEKDAYS = DAYS.slice(0, 5);
export const WEEKEND = DAYS.slice(5);
export const TIMES_OF_DAY = { morning: [0, 12], afternoon: [12, 18], evening: [18, 24] } as const;
export type TimeOfDay = keyof typeof TIMES_OF_DAY;

export function isWithin({ days, hours: [from, until] }: Stretch, day: Day, startMinute: number): boolean {
  return days.includes(day) && startMinute >= from * 60 && startMinute < until * 60;
}

/** Those that the school's grid has. */
export function marksIn(stretch: Stretch, grid: Grid): Mark[] {
  return grid.days.flatMap((day) =>
    halfHoursOf(grid)
      .filter((startMinute) => isWithin(stretch, day, startMinute))
      .map((startMinute) => markOf({ weekday: weekdayOf(day), startMinute })),
  );
}
