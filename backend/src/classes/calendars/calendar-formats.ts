/** One lesson as Google, Outlook and iCalendar want it. Every time is UTC, which no reader can misplace. */
import ical, { ICalEventStatus } from 'ical-generator';
import type { Span } from '../lessons/plan-lessons.ts';

export const CALENDAR_TYPE = 'text/calendar; charset=utf-8';
const LOCATION = 'Online';
const FEED_REFRESH_SECONDS = 3600;

export interface CalendarEntry extends Span {
  id: string;
  sequence: number;
  changedAt: Date;
  isCancelled: boolean;
  title: string;
  description: string;
}

/** Leaves out the parts that are missing. */
export function titleOf(...parts: (string | null)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function descriptionOf(...lines: (string | null)[]): string {
  return lines.filter(Boolean).join('\n');
}

/** Outlook shows a `+` as it is, so spaces are written as %20. */
function link(address: string, query: Record<string, string>): string {
  return `${address}?${new URLSearchParams(query).toString().replaceAll('+', '%20')}`;
}

function toSeconds(instant: Date): string {
  return instant.toISOString().replace(/\.\d+/, '');
}

export function googleUrl({ title, description, startsAt, endsAt }: CalendarEntry): string {
  return link('https://calendar.google.com/calendar/render', {
    action: 'TEMPLATE',
    text: title,
    dates: [startsAt, endsAt].map((instant) => toSeconds(instant).replace(/[-:]/g, '')).join('/'),
    details: description,
    location: LOCATION,
  });
}

export function outlookUrl({ title, description, startsAt, endsAt }: CalendarEntry): string {
  return link('https://outlook.live.com/calendar/0/deeplink/compose', {
    path: '/calendar/action/compose',
    rru: 'addevent',
    subject: title,
    startdt: toSeconds(startsAt),
    enddt: toSeconds(endsAt),
    body: description,
    location: LOCATION,
  });
}

/** Only a feed has a name: some programs make a calendar of its own out of a named file. */
export function calendarText(entries: CalendarEntry[], feedName?: string): string {
  const calendar = ical({
    prodId: { company: 'Hoiban', product: 'Lessons', language: 'EN' },
    // The library escapes an event's texts, but not this one.
    ...(feedName && { name: feedName.replace(/[\p{Cc}\\;,]+/gu, ' '), ttl: FEED_REFRESH_SECONDS }),
    events: entries.map((entry) => ({
      id: entry.id,
      sequence: entry.sequence,
      stamp: entry.changedAt,
      start: entry.startsAt,
      end: entry.endsAt,
      summary: entry.title,
      description: entry.description || null,
      location: LOCATION,
      status: entry.isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    })),
  });
  return `${calendar.toString()}\r\n`;
}
