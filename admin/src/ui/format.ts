import { splitCategories } from '@contract/choices.ts';
import type { Mark } from '@contract/marks.ts';
import { rangeLabel, rangesOf } from '@contract/ranges.ts';
import { dayOf, type DayAndTime } from '@contract/week.ts';
import { useMemo } from 'react';
import { useHasRooms, useSchool } from '../api/queries.ts';
import { common } from '../i18n/common.ts';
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

/** A class itself has `name`. What belongs to one, like a lesson or a seat, has `className`. */
type NamedClass = { classTypeName: string; className?: string | null; name?: string | null };

/** A class's own name, or else its class type's. */
export function classTitle(named: NamedClass): string {
  return ('className' in named ? named.className : named.name) ?? classTypeName(named.classTypeName);
}

/** The same wording as `classDates`, for a seat that does not run with its class. */
export function seatDates({
  startsOn,
  endsOn,
}: {
  startsOn: string | null;
  endsOn: string | null;
}): string | undefined {
  return classDates({ firstDate: startsOn, lastDate: endsOn });
}

/** "Mandarin, Monday 4:00 PM", with its dates if it has any: two terms of a class differ in nothing else. */
export function classLabel(named: NamedClass & DayAndTime & ClassDates): string {
  const label = classTitle(named) + say([', ', '，', '，']) + slotName(named);
  const dates = classDates(named);
  return dates ? label + say([` (${dates})`, `（${dates}）`, `（${dates}）`]) : label;
}

export function categoriesLabel(category: string): string {
  return listed(splitCategories(category).map(categoryName));
}

/** "Mandarin · HSK Level 3". */
export function courseLabel(named: NamedClass & { track: string | null }): string {
  const course = classTitle(named);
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

/** A room's name, or "Online". Nothing in a school without rooms, where every lesson is online. */
export function usePlaceName(): (place: { roomName: string | null }) => string | undefined {
  const hasRooms = useHasRooms();
  return ({ roomName }) => roomName ?? (hasRooms ? common.online : undefined);
}
