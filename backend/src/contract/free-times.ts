import { STEP_MINUTES, dayOf, parseMark, sortMarks, timeLabel, type Mark } from './week.ts';

/** Marks as a spreadsheet has them: `Mon 4:00 PM-6:00 PM; Sat 10:00 AM`. A range ends when the free time does. */
export function writeFreeTimes(marks: Mark[]): string {
  const runs: { weekday: number; start: number; end: number }[] = [];
  for (const { weekday, startMinute } of sortMarks(marks).flatMap((mark) => parseMark(mark) ?? [])) {
    const run = runs.at(-1);
    if (run?.weekday === weekday && run.end === startMinute) run.end += STEP_MINUTES;
    else runs.push({ weekday, start: startMinute, end: startMinute + STEP_MINUTES });
  }
  return runs
    .map(({ weekday, start, end }) => {
      const until = end - start > STEP_MINUTES ? `-${timeLabel(end)}` : '';
      return `${dayOf(weekday).slice(0, 3)} ${timeLabel(start)}${until}`;
    })
    .join('; ');
}
