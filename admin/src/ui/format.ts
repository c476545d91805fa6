import { splitCategories } from '@contract/choices.ts';
import { rangeLabel, rangesOf } from '@contract/ranges.ts';
import { dayOf, type Day, type Mark } from '@contract/week.ts';
import { useMemo } from 'react';
import { useSchool } from '../api/queries.ts';
import { categoryName, classTypeName, SHORT_DAY_NAMES, trackName } from '../i18n/names.ts';
import { say } from '../i18n/texts.ts';
import { intlLocale, minuteName, schoolTime, slotName, type SchoolTime } from '../i18n/time.ts';
import { t } from './texts.ts';

/** "A, B and C", of those that apply. */
export function listed(phrases: (string | false | undefined)[]): string {
  return new Intl.ListFormat(intlLocale()).format(phrases.filter((phrase) => typeof phrase === 'string'));
}

/** A picker's options, from a table of names like `DAY_NAMES`. */
export function optionsFrom<Value extends string>(names: Record<Value, string>): { value: Value; label: string }[] {
  return (Object.keys(names) as Value[]).map((value) => ({ value, label: names[value] }));
}

interface ClassDates {
  firstDate?: string | null;
  lastDate?: string | null;
}

/** Plain dates read the same in every zone. */
const plainDate = schoolTime('UTC').date;

/** "1 Mar 2027 to 30 Jun 2027", or nothing for a class without dates. */
export function classDates({ firstDate, lastDate }: ClassDates): string | undefined {
  if (firstDate && lastDate) return t.dateRange(plainDate(firstDate), plainDate(lastDate));
  if (firstDate) return t.fromDate(plainDate(firstDate));
  return lastDate ? t.untilDate(plainDate(lastDate)) : undefined;
}

/** "Mandarin, Monday 4:00 PM", with its dates if it has any: two terms of a class differ in nothing else. */
export function classLabel(named: { classTypeName: string; day: Day; time: string } & ClassDates): string {
  const label = classTypeName(named.classTypeName) + say([', ', '，', '，']) + slotName(named);
  const dates = classDates(named);
  return dates ? label + say([` (${dates})`, `（${dates}）`, `（${dates}）`]) : label;
}

export function categoriesLabel(category: string): string {
  return listed(splitCategories(category).map(categoryName));
}

/** "Mandarin · HSK Level 3". */
export function courseLabel(named: { classTypeName: string; track: string | null }): string {
  const course = classTypeName(named.classTypeName);
  // A Cantonese level names its language already.
  return named.track ? `${course} · ${trackName(named.track).replace(`${course} - `, '')}` : course;
}

/** "Mon 4:00 PM – 5:30 PM; Sat 10:00 AM". */
export function freeTimesLabel(marks: readonly Mark[]): string {
  return rangesOf(marks)
    .map((range) => `${SHORT_DAY_NAMES[dayOf(range.weekday)]} ${rangeLabel(range, minuteName)}`)
    .join(say(['; ', '；', '；']));
}

/** Dates and times in the school's zone, wherever the browser is. */
export function useSchoolTime(): SchoolTime {
  const { timeZone } = useSchool();
  return useMemo(() => schoolTime(timeZone), [timeZone]);
}
