/** Conversions between instants and the school's own calendar. Dates are ISO strings like 2027-03-01. */
import { Temporal } from 'temporal-polyfill';
import type { Slot } from '../contract/week.ts';

export { addDays, mondayOf } from '../contract/dates.ts';

export interface SchoolMoment extends Slot {
  date: string;
}

export function schoolMoment(instant: Date, timeZone: string): SchoolMoment {
  const zoned = Temporal.Instant.fromEpochMilliseconds(instant.getTime()).toZonedDateTimeISO(timeZone);
  return {
    date: zoned.toPlainDate().toString(),
    weekday: zoned.dayOfWeek,
    startMinute: zoned.hour * 60 + zoned.minute,
  };
}

export function instantOf(date: string, minute: number, timeZone: string): Date {
  return new Date(
    Temporal.PlainDateTime.from(date).add({ minutes: minute }).toZonedDateTime(timeZone).epochMilliseconds,
  );
}
