import { STEP_MINUTES, dayOf, parseMark, timeLabel, type Mark } from '@contract/week.ts';

/** Marks, in week order, as unbroken runs: "Mon 7:00 PM – 8:00 PM". */
export function freeTimesOf(marks: readonly Mark[]): string[] {
  const runs: { weekday: number; from: number; to: number }[] = [];
  for (const { weekday, startMinute } of marks.flatMap((mark) => parseMark(mark) ?? [])) {
    const last = runs.at(-1);
    if (last?.weekday === weekday && last.to === startMinute) last.to += STEP_MINUTES;
    else runs.push({ weekday, from: startMinute, to: startMinute + STEP_MINUTES });
  }
  return runs.map(({ weekday, from, to }) => `${dayOf(weekday).slice(0, 3)} ${timeLabel(from)} – ${timeLabel(to)}`);
}
