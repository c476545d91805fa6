/** Reads an iCalendar file of holidays. An event that cannot be read with certainty is skipped, with its reason. */
import ICAL from 'ical.js';
import { CLOSURE_LIMITS, type ClosureDraft, type ClosureDrafts } from '../../contract/closures.ts';
import { date, timeZone as zoneName } from '../../contract/fields.ts';
import { LIMITS } from '../../contract/limits.ts';
import { DAY } from '../../platform/clock.ts';
import { invalid } from '../../platform/http/problem.ts';
import { addDays, instantOf } from '../../platform/school-time.ts';
import { draftOf } from './closure-times.ts';

const REPEATS_AHEAD = 2 * 366 * DAY;
const MOST_REPEATS = 5000;

interface Reader {
  now: Date;
  timeZone: string;
}

class Unreadable extends Error {}

function textOf(bytes: Buffer): string {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes);
  // Some programs fold a line in the middle of a character.
  const unfolded = Buffer.from(bytes.toString('latin1').replace(/\r*\n[ \t]/g, ''), 'latin1');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(unfolded);
  } catch {
    throw invalid({ file: 'This file is not UTF-8 text. Export it again as an iCalendar (.ics) file.' });
  }
}

function eventsIn(bytes: Buffer): ICAL.Component[] {
  const text = textOf(bytes)
    .replace(/\r+\n?/g, '\n')
    .replace(/^(?:begin|end):.*$/gim, (line) => line.trimEnd())
    .trim();
  if (!text) throw invalid({ file: 'This file is empty' });
  if (!/^begin:vcalendar/i.test(text))
    throw invalid({ file: 'This is not an iCalendar (.ics) file: it does not start with BEGIN:VCALENDAR' });
  try {
    const parsed: unknown[] = ICAL.parse(text);
    const calendars = (parsed[0] === 'vcalendar' ? [parsed] : parsed) as unknown[][];
    return calendars.flatMap((calendar) => new ICAL.Component(calendar).getAllSubcomponents('vevent'));
  } catch (error) {
    throw invalid({ file: `This calendar file is damaged: ${(error as Error).message.slice(0, LIMITS.name)}` });
  }
}

/** The library would roll 30 February over into March. It also needs telling that a value without a time is a date. */
function checkDates(component: ICAL.Component): void {
  if (!component.hasProperty('dtstart')) throw new Unreadable('It has no date');
  for (const property of ['dtstart', 'dtend'].flatMap((name) => component.getAllProperties(name))) {
    const [day = '', time = ''] = String(property.jCal[3]).split('T');
    const hasTime = /^([01]\d|2[0-3]):[0-5]\d:[0-6]\dZ?$/.test(time);
    if (!date.safeParse(day).success || !(hasTime || /^:*$/.test(time)))
      throw new Unreadable(`Its ${property.name.toUpperCase()} is not a date from 2000 to 2099, written like 20270301`);
    if (hasTime) continue;
    property.resetType('date');
    property.setValue(ICAL.Time.fromDateString(day));
  }
}

/** Other rules can describe no date at all, and the library would search for one for ever. */
function checkRepeats(component: ICAL.Component): void {
  for (const property of component.getAllProperties('rrule')) {
    const { freq, parts } = property.getFirstValue() as ICAL.Recur;
    const plainParts = { YEARLY: ['BYMONTH', 'BYMONTHDAY'], MONTHLY: [], WEEKLY: ['BYDAY'], DAILY: [] }[String(freq)];
    if (!plainParts || Object.keys(parts).some((part) => !(plainParts as string[]).includes(part)))
      throw new Unreadable('Its repeat rule is not supported. Add its dates by hand.');
  }
}

function instantIn(time: ICAL.Time, zone: unknown, { timeZone }: Reader): Date {
  if (time.zone !== ICAL.Timezone.localTimezone) return new Date(time.toUnixTime() * 1000);
  const named = zoneName.safeParse(zone ?? timeZone);
  if (!named.success) throw new Unreadable(`Its time zone, ${String(zone).slice(0, 64)}, is unknown`);
  return instantOf(time.toString().slice(0, 10), time.hour * 60 + time.minute, named.data);
}

function draftFor(name: string, event: ICAL.Event, start: ICAL.Time, end: ICAL.Time, reader: Reader): ClosureDraft {
  if (end.compare(start) < 0) throw new Unreadable('It ends before it starts');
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
  if (span.endsAt <= span.startsAt) throw new Unreadable('It has a start but no length');
  return draftOf(name, span, reader.timeZone);
}

function* draftsOf(
  name: string,
  component: ICAL.Component,
  replaced: string[],
  reader: Reader,
): Generator<ClosureDraft> {
  if (/^cancelled$/i.test(String(component.getFirstPropertyValue('status'))))
    throw new Unreadable('It is marked as cancelled');
  checkDates(component);
  checkRepeats(component);
  const event = new ICAL.Event(component, { exceptions: [] });
  if (!event.isRecurring()) return yield draftFor(name, event, event.startDate, event.endDate, reader);

  const starts = event.iterator();
  for (let count = 0, start = starts.next(); start; count++, start = starts.next()) {
    if (count === MOST_REPEATS) throw new Unreadable('It repeats too often');
    const fromNow = start.toUnixTime() * 1000 - reader.now.getTime();
    if (fromNow > REPEATS_AHEAD) return;
    if (fromNow < -CLOSURE_LIMITS.days * DAY || replaced.includes(start.toString())) continue;
    const { startDate, endDate } = event.getOccurrenceDetails(start);
    yield draftFor(name, event, startDate, endDate, reader);
  }
}

function nameOf(component: ICAL.Component): string {
  const summary = String(component.getFirstPropertyValue('summary') ?? '').replace(/[\s\p{Cc}]+/gu, ' ');
  return Array.from(summary.trim().toWellFormed()).slice(0, LIMITS.name).join('') || 'Closed';
}

export function readCalendarFile(bytes: Buffer, reader: Reader): ClosureDrafts {
  const events = eventsIn(bytes);
  if (events.length === 0) throw invalid({ file: 'This calendar has no events' });
  const uidOf = (event: ICAL.Component): unknown => event.getFirstPropertyValue('uid');
  const replacements = Map.groupBy(
    events.filter((event) => event.hasProperty('recurrence-id')),
    uidOf,
  );
  const drafts: ClosureDrafts = { closures: [], skipped: [] };
  for (const event of events) {
    const name = nameOf(event);
    try {
      const replaced = replacements.get(uidOf(event))?.map((one) => String(one.getFirstPropertyValue('recurrence-id')));
      drafts.closures.push(...draftsOf(name, event, replaced ?? [], reader));
    } catch (error) {
      drafts.skipped.push({ name, reason: error instanceof Unreadable ? error.message : 'Its dates cannot be read' });
    }
    if (drafts.closures.length > MOST_REPEATS)
      throw invalid({ file: 'This calendar has too many events to be holidays' });
  }
  return drafts;
}
