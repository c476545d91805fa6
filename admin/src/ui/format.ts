import { capitalise } from '@contract/tracks.ts';
import type { Day } from '@contract/week.ts';
import { useMemo } from 'react';
import { useSchool } from '../api/queries.ts';
import { common } from '../i18n/common.ts';
import { classTypeName, trackName } from '../i18n/names.ts';
import { say } from '../i18n/texts.ts';
import { intlLocale, schoolTime, slotName, type SchoolTime } from '../i18n/time.ts';
import { t } from './texts.ts';

export { plural } from '../i18n/texts.ts';
export type { SchoolTime };

/** For `listed`, which leaves out none. */
export function families(count: number): string | false {
  return count > 0 && common.families(count);
}

/** "A, B and C", of those that apply. */
export function listed(phrases: (string | false | undefined)[]): string {
  return new Intl.ListFormat(intlLocale()).format(phrases.filter((phrase) => typeof phrase === 'string'));
}

/** `exam_prep` as "Exam prep". */
export function labelOf(value: string): string {
  return capitalise(value.replaceAll('_', ' '));
}

export function optionsOf<Value extends string>(values: readonly Value[]): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: labelOf(value) }));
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

/** "Mandarin · HSK Level 3". */
export function courseLabel(named: { classTypeName: string; track: string | null }): string {
  const course = classTypeName(named.classTypeName);
  // A Cantonese level names its language already.
  return named.track ? `${course} · ${trackName(named.track).replace(`${course} - `, '')}` : course;
}

/** Dates and times in the school's zone, wherever the browser is. */
export function useSchoolTime(): SchoolTime {
  const { timeZone } = useSchool();
  return useMemo(() => schoolTime(timeZone), [timeZone]);
}
