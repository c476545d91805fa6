/** One lesson as Google, Outlook and iCalendar want it. Every time is UTC, which no reader can misplace. */
import { orderBy } from 'es-toolkit/array';
import ical, { ICalEventStatus } from 'ical-generator';
import type { CalendarFeedView } from '../../contract/calendars.ts';
import type { Locale } from '../../contract/choices.ts';
import { inLanguage } from '../../contract/wording.ts';
import type { Span } from '../lessons/plan-lessons.ts';

export const CALENDAR_TYPE = 'text/calendar; charset=utf-8';
const FEED_REFRESH_SECONDS = 3600;

/** Neither site lets the other's accounts log in. */
const OUTLOOK = { personal: 'https://outlook.live.com/calendar/0', work: 'https://outlook.office.com/calendar/0' };

export interface CalendarEntry extends Span {
  id: string;
  sequence: number;
  changedAt: Date;
  isCancelled: boolean;
  title: string;
  description: string;
  roomName: string | null;
  roomAddress: string | null;
}

/** Leaves out the parts that are missing. */
export function titleOf(...parts: (string | null)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** The family's learners in a lesson, the holder first. Someone who comes alone and booked for themselves needs no name. */
export function namesOf(learners: { name: string; isHolder: boolean }[]): string | null {
  if (learners.every(({ isHolder }) => isHolder)) return null;
  return orderBy(learners, ['isHolder', 'name'], ['desc', 'asc'])
    .map(({ name }) => name)
    .join(', ');
}

export function descriptionOf(...lines: (string | null)[]): string {
  return lines.filter(Boolean).join('\n');
}

function locationOf({ roomName, roomAddress }: CalendarEntry): string {
  return [roomName ?? 'Online', roomAddress].filter(Boolean).join(', ');
}

/** Outlook shows a `+` as it is, so spaces are written as %20. */
function link(address: string, query: Record<string, string>): string {
  return `${address}?${new URLSearchParams(query).toString().replaceAll('+', '%20')}`;
}

function toSeconds(instant: Date): string {
  return instant.toISOString().replace(/\.\d+/, '');
}

export function googleUrl(entry: CalendarEntry): string {
  const { title, description, startsAt, endsAt } = entry;
  return link('https://calendar.google.com/calendar/render', {
    action: 'TEMPLATE',
    text: title,
    dates: [startsAt, endsAt].map((instant) => toSeconds(instant).replace(/[-:]/g, '')).join('/'),
    details: description,
    location: locationOf(entry),
  });
}

export function outlookUrl(entry: CalendarEntry, account: keyof typeof OUTLOOK): string {
  const { title, description, startsAt, endsAt } = entry;
  return link(`${OUTLOOK[account]}/deeplink/compose`, {
    path: '/calendar/action/compose',
    rru: 'addevent',
    subject: title,
    startdt: toSeconds(startsAt),
    enddt: toSeconds(endsAt),
    body: description,
    location: locationOf(entry),
  });
}

export function subscribeLinks(url: string, name: string): CalendarFeedView['subscribe'] {
  const webcal = url.replace(/^https?/, 'webcal');
  return {
    apple: webcal,
    google: link('https://calendar.google.com/calendar/render', { cid: webcal }),
    outlook: link(`${OUTLOOK.personal}/addfromweb`, { url, name }),
    outlookWork: link(`${OUTLOOK.work}/addfromweb`, { url, name }),
  };
}

/** Only a feed has a name: some programs make a calendar of its own out of a named file. */
export function calendarText(entries: CalendarEntry[], locale: Locale, feedName?: string): string {
  // Outlook ignores STATUS in a subscription.
  const cancelled = inLanguage(locale, 'Cancelled: ', '已取消：', '已取消：');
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
      summary: entry.isCancelled ? cancelled + entry.title : entry.title,
      description: entry.description || null,
      location: locationOf(entry),
      status: entry.isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    })),
  });
  return `${calendar.toString()}\r\n`;
}
