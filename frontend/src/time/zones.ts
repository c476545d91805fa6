import type { Slot } from '@contract/week.ts';

const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

const readers = new Map<string, Intl.DateTimeFormat>();
let knownViewerZone: string | undefined;

/** Slow the first time, when the browser loads its time zone data. */
export function viewerZone(): string {
  return (knownViewerZone ??= Intl.DateTimeFormat().resolvedOptions().timeZone);
}

/** What a clock on the wall in that zone shows, as a date whose UTC fields hold the reading. */
export function wallClock(instant: Date, timeZone: string): Date {
  // Swedish writes dates in ISO order.
  const reader =
    readers.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  readers.set(timeZone, reader);
  return new Date(`${reader.format(instant).replace(' ', 'T')}Z`);
}

export function slotIn(instant: Date, timeZone: string): Slot {
  const wall = wallClock(instant, timeZone);
  return { weekday: wall.getUTCDay() || 7, startMinute: wall.getUTCHours() * 60 + wall.getUTCMinutes() };
}

export function clocksDiffer(instant: Date, oneZone: string, otherZone: string): boolean {
  return oneZone !== otherZone && wallClock(instant, oneZone).getTime() !== wallClock(instant, otherZone).getTime();
}

/** When a weekly slot in that zone next starts, which may be later today, and is not before the date `from`. */
export function nextOccurrence(slot: Slot, timeZone: string, now: Date, from?: string | null): Date {
  const earliest = new Date(Math.max(wallClock(now, timeZone).getTime(), from ? Date.parse(from) : 0));
  const daysAhead = (slot.weekday - earliest.getUTCDay() + 7) % 7;
  const soonest = new Date(earliest).setUTCHours(0, 0, 0, 0) + daysAhead * DAY_MS + slot.startMinute * MINUTE_MS;
  const wanted = soonest > earliest.getTime() ? soonest : soonest + 7 * DAY_MS;
  // The second pass corrects for a clock change between the first guess and the answer.
  const refine = (guess: number): number => guess + wanted - wallClock(new Date(guess), timeZone).getTime();
  return new Date(refine(refine(wanted)));
}
