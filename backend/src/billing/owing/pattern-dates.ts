import { addDays, mondayOf } from '../../contract/dates.ts';

/** The dates of a class's weekly pattern, worked out from its lessons, so that a later change of day leaves earlier months alone. */

/** `dates` are those of all its regular lessons, in order. Weeks before, between and after them repeat the nearest week that has any. */
export function countPatternDates(dates: string[], from: string, to: string): number {
  const isWanted = (date: string): boolean => date >= from && date <= to;
  const repeats = (week: string[], step: number, goesOn: (date: string) => boolean): string[] =>
    week.flatMap((date) => {
      const found = [];
      for (let next = addDays(date, step); goesOn(next); next = addDays(next, step)) found.push(next);
      return found;
    });

  const [first = to] = dates;
  const firstWeek = dates.filter((date) => date < addDays(first, 7));
  const filled = dates.flatMap((date, index) => {
    const next = dates[index + 1];
    if (date > to || (next && (next < from || next <= addDays(date, 7)))) return [];
    const lastWeek = dates.filter((other) => other <= date && other > addDays(date, -7));
    return repeats(lastWeek, 7, (day) => day <= to && (!next || day < mondayOf(next)));
  });
  return [...repeats(firstWeek, -7, (day) => day >= from), ...dates, ...filled].filter(isWanted).length;
}
