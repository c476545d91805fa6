/**
 * The events of an iCalendar file. One that cannot be read with certainty is skipped, with its fault. This runs on a
 * thread, so it gives plain data, and `read-calendar-file.ts` words the faults.
 */
import ICAL from 'ical.js';
import { CLOSURE_LIMITS, type ClosureDraft } from '../../contract/closures.ts';
import { date, timeZone as zoneName } from '../../contract/fields.ts';
import { LIMITS } from '../../contract/limits.ts';
import { DAY } from '../../platform/clock.ts';
import { addDays, instantOf } from '../../platform/school-time.ts';

const REPEATS_AHEAD = 2 * 366 * DAY;
const MOST_REPEATS = 5000;
const LONGEST_INTERVAL = 1000;

export interface Reader {
  now: Date;
  timeZone: string;
}

export interface CalendarFault {
  kind:
    | 'notText'
    | 'empty'
    | 'notCalendar'
    | 'damaged'
    | 'noEvents'
    | 'tooManyEvents'
    | 'noDate'
    | 'badDate'
    | 'unknownZone'
    | 'endsFirst'
    | 'noLength'
    | 'tooLong'
    | 'cancelled'
    | 'unsupportedRepeat'
    | 'repeatsTooOften'
    | 'unreadable';
  detail: string;
}

/** Whole days, or the time between two instants. */
type CalendarEvent = ClosureDraft | { name: string; startsAt: Date; endsAt: Date };

export type Reading =
  { events: CalendarEvent[]; skipped: { name: string; fault: CalendarFault }[] } | { refusal: CalendarFault };

class Unreadable extends Error {
  readonly fault: CalendarFault;

  constructor(kind: CalendarFault['kind'], detail = '') {
    super(kind);
    this.fault = { kind, detail };
  }
}

function faultOf(error: unknown): CalendarFault {
  return (error instanceof Unreadable ? error : new Unreadable('unreadable')).fault;
}

function textOf(bytes: Buffer): string {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes);
  // Some programs fold a line in the middle of a character.
  const unfolded = Buffer.from(bytes.toString('latin1').replace(/\r*\n[ \t]/g, ''), 'latin1');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(unfolded);
  } catch {
    throw new Unreadable('notText');
  }
}

function componentsIn(bytes: Buffer): ICAL.Component[] {
  const text = textOf(bytes)
    .replace(/\r+\n?/g, '\n')
    .replace(/^(?:begin|end):.*$/gim, (line) => line.trimEnd())
    .trim();
  if (!text) throw new Unreadable('empty');
  if (!/^begin:vcalendar/i.test(text)) throw new Unreadable('notCalendar');
  try {
    const parsed: unknown[] = ICAL.parse(text);
    const calendars = (parsed[0] === 'vcalendar' ? [parsed] : parsed) as unknown[][];
    return calendars.flatMap((calendar) => new ICAL.Component(calendar).getAllSubcomponents('vevent'));
  } catch (error) {
    throw new Unreadable('damaged', (error as Error).message.slice(0, LIMITS.name));
  }
}

/** The library would roll 30 February over into March. It also needs telling that a value without a time is a date. */
function checkDates(component: ICAL.Component): void {
  if (!component.hasProperty('dtstart')) throw new Unreadable('noDate');
  for (const property of ['dtstart', 'dtend'].flatMap((name) => component.getAllProperties(name))) {
    const [day = '', time = ''] = String(property.jCal[3]).split('T');
    const hasTime = /^([01]\d|2[0-3]):[0-5]\d:[0-6]\dZ?$/.test(time);
    if (!date.safeParse(day).success || !(hasTime || /^:*$/.test(time)))
      throw new Unreadable('badDate', property.name.toUpperCase());
    if (hasTime) continue;
    property.resetType('date');
    property.setValue(ICAL.Time.fromDateString(day));
  }
  const duration = component.getFirstPropertyValue('duration') as ICAL.Duration | null;
  if (duration && Math.abs(duration.toSeconds()) * 1000 > CLOSURE_LIMITS.days * DAY) throw new Unreadable('tooLong');
}

/** Other rules can describe no date at all, and the library would search for one for ever. */
function checkRepeats(component: ICAL.Component): void {
  for (const property of component.getAllProperties('rrule')) {
    const { freq, parts, interval } = property.getFirstValue() as ICAL.Recur;
    const plainParts = { YEARLY: ['BYMONTH', 'BYMONTHDAY'], MONTHLY: [], WEEKLY: ['BYDAY'], DAILY: [] }[String(freq)];
    if (
      !plainParts ||
      interval > LONGEST_INTERVAL ||
      Object.keys(parts).some((part) => !(plainParts as string[]).includes(part))
    )
      throw new Unreadable('unsupportedRepeat');
  }
}

function instantIn(time: ICAL.Time, zone: unknown, { timeZone }: Reader): Date {
  if (time.zone !== ICAL.Timezone.localTimezone) return new Date(time.toUnixTime() * 1000);
  const named = zoneName.safeParse(zone ?? timeZone);
  if (!named.success) throw new Unreadable('unknownZone', String(zone).slice(0, 64));
  return instantOf(time.toString().slice(0, 10), time.hour * 60 + time.minute, named.data);
}

function occurrence(name: string, event: ICAL.Event, start: ICAL.Time, end: ICAL.Time, reader: Reader): CalendarEvent {
  if (end.compare(start) < 0) throw new Unreadable('endsFirst');
  if (start.isDate) {
    // The end of an all-day event is the day after it, though some programs repeat the start.
    const [firstDate, dayAfter] = [start.toString(), end.toString().slice(0, 10)];
    const lastDate = dayAfter > firstDate ? addDays(dayAfter, -1) : firstDate;
    return { name, firstDate, lastDate, startTime: null, endTime: null };
  }
  const { component } = event;
  const zoneOf = (property: string): unknown =>
    (component.getFirstProperty(property) ?? component.getFirstProperty('dtstart'))?.getParameter('tzid');
  const span = {
    startsAt: instantIn(start, zoneOf('dtstart'), reader),
    endsAt: instantIn(end, zoneOf('dtend'), reader),
  };
  if (span.endsAt <= span.startsAt) throw new Unreadable('noLength');
  return { name, ...span };
}

function* occurrencesOf(
  name: string,
  component: ICAL.Component,
  replaced: string[],
  reader: Reader,
): Generator<CalendarEvent> {
  if (/^cancelled$/i.test(String(component.getFirstPropertyValue('status')))) throw new Unreadable('cancelled');
  checkDates(component);
  checkRepeats(component);
  const event = new ICAL.Event(component, { exceptions: [] });
  if (!event.isRecurring()) return yield occurrence(name, event, event.startDate, event.endDate, reader);

  const starts = event.iterator();
  for (let count = 0, start = starts.next(); start; count++, start = starts.next()) {
    if (count === MOST_REPEATS) throw new Unreadable('repeatsTooOften');
    const fromNow = start.toUnixTime() * 1000 - reader.now.getTime();
    if (fromNow > REPEATS_AHEAD) return;
    if (fromNow < -CLOSURE_LIMITS.days * DAY || replaced.includes(start.toString())) continue;
    const { startDate, endDate } = event.getOccurrenceDetails(start);
    yield occurrence(name, event, startDate, endDate, reader);
  }
}

function nameOf(component: ICAL.Component): string {
  const summary = String(component.getFirstPropertyValue('summary') ?? '').replace(/[\s\p{Cc}]+/gu, ' ');
  return Array.from(summary.trim().toWellFormed()).slice(0, LIMITS.name).join('') || 'Closed';
}

function readAll(components: ICAL.Component[], reader: Reader): Reading {
  if (components.length === 0) throw new Unreadable('noEvents');
  const uidOf = (component: ICAL.Component): unknown => component.getFirstPropertyValue('uid');
  const replacements = Map.groupBy(
    components.filter((component) => component.hasProperty('recurrence-id')),
    uidOf,
  );
  const reading: Reading = { events: [], skipped: [] };
  for (const component of components) {
    const name = nameOf(component);
    try {
      const replaced = replacements
        .get(uidOf(component))
        ?.map((one) => String(one.getFirstPropertyValue('recurrence-id')));
      reading.events.push(...occurrencesOf(name, component, replaced ?? [], reader));
    } catch (error) {
      reading.skipped.push({ name, fault: faultOf(error) });
    }
    if (reading.events.length > MOST_REPEATS) throw new Unreadable('tooManyEvents');
  }
  return reading;
}

export function readEvents(bytes: Buffer, reader: Reader): Reading {
  try {
    return readAll(componentsIn(bytes), reader);
  } catch (error) {
    return { refusal: faultOf(error) };
  }
}
