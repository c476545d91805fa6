import { DAYS, type Day, type Mark, parseMark, sortMarks, STEP_MINUTES, weekdayOf } from '@contract/week.ts';

/** An unbroken run of marks: the minutes of its first and last. */
export interface Run {
  first: number;
  last: number;
}

export function runsByDay(marks: Iterable<Mark>): { day: Day; runs: Run[] }[] {
  const slots = sortMarks(marks).flatMap((mark) => parseMark(mark) ?? []);
  return DAYS.flatMap((day) => {
    const runs: Run[] = [];
    for (const { startMinute } of slots.filter(({ weekday }) => weekday === weekdayOf(day))) {
      const open = runs.at(-1);
      if (open?.last === startMinute - STEP_MINUTES) open.last = startMinute;
      else runs.push({ first: startMinute, last: startMinute });
    }
    return runs.length ? [{ day, runs }] : [];
  });
}
