import { Temporal } from 'temporal-polyfill';

const FRIDAY = 5;

/** The same time of day, some Mondays to Fridays earlier. No business time passes during a weekend. */
export function businessDaysBefore(instant: Date, days: number, timeZone: string): Date {
  let moment = Temporal.Instant.fromEpochMilliseconds(instant.getTime()).toZonedDateTimeISO(timeZone);
  if (moment.dayOfWeek > FRIDAY) moment = moment.startOfDay().add({ days: 8 - moment.dayOfWeek });
  for (let left = days; left > 0;) {
    moment = moment.subtract({ days: 1 });
    if (moment.dayOfWeek <= FRIDAY) left--;
  }
  return new Date(moment.epochMilliseconds);
}
