import { capitalise } from '@contract/tracks.ts';
import { useMemo } from 'react';
import { useSettings } from '../api/queries.ts';

/** "1 spot", "3 spots". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** For `listed`, which leaves out none. */
export function families(count: number): string | false {
  return count > 0 && plural(count, 'family', 'families');
}

const LIST = new Intl.ListFormat('en-GB');

/** "A, B and C", of those that apply. */
export function listed(phrases: (string | false | undefined)[]): string {
  return LIST.format(phrases.filter((phrase) => typeof phrase === 'string'));
}

/** `exam_prep` as "Exam prep". */
export function labelOf(value: string): string {
  return capitalise(value.replaceAll('_', ' '));
}

export function optionsOf<Value extends string>(values: readonly Value[]): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: labelOf(value) }));
}

/** "Mandarin, Monday 4:00 PM". */
export function classLabel({ classTypeName, day, time }: { classTypeName: string; day: string; time: string }): string {
  return `${classTypeName}, ${day} ${time}`;
}

/** An ISO instant, or a plain date like 2027-03-01, which is the same day in every zone. */
type When = string;

export interface SchoolTime {
  /** "Hong Kong time". */
  zoneName: string;
  /** "1 Mar 2027". */
  date: (when: When) => string;
  /** "Mon 1 Mar". */
  day: (when: When) => string;
  /** "4:30 PM". */
  time: (when: When) => string;
  /** "Mon 1 Mar 2027, 4:30 PM". */
  dateTime: (when: When) => string;
  /** "2027-03-01"; today if no instant is given. */
  isoDate: (when?: When) => string;
}

function schoolTime(timeZone: string): SchoolTime {
  const formatIn = (zone: string): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat('en-US', {
      timeZone: zone,
      weekday: 'short',
      day: 'numeric',
      month: 'short',
      year: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
    });
  const [instants, dates] = [formatIn(timeZone), formatIn('UTC')];
  const isoDates = new Intl.DateTimeFormat('sv', { timeZone });
  const writer =
    (pattern: string) =>
    (when: When): string => {
      const parts = (when.includes('T') ? instants : dates).formatToParts(new Date(when));
      return pattern.replace(/\w+/g, (type) => parts.find((part) => part.type === type)?.value ?? '');
    };
  return {
    zoneName: `${timeZone.split('/').at(-1)?.replaceAll('_', ' ')} time`,
    date: writer('day month year'),
    day: writer('weekday day month'),
    time: writer('hour:minute dayPeriod'),
    dateTime: writer('weekday day month year, hour:minute dayPeriod'),
    isoDate: (when) => isoDates.format(when ? new Date(when) : new Date()),
  };
}

/** Dates and times in the school's zone, wherever the browser is. */
export function useSchoolTime(): SchoolTime {
  const { timeZone } = useSettings();
  return useMemo(() => schoolTime(timeZone), [timeZone]);
}
