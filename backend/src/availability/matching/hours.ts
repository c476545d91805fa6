import type { Slot } from '../../contract/week.ts';
import type { Hour } from './problem.ts';

const DAY_MINUTES = 24 * 60;

/** Minutes since Monday midnight: a slot as one number, for sorting and as a key. */
export function weekMinute({ weekday, startMinute }: Slot): number {
  return (weekday - 1) * DAY_MINUTES + startMinute;
}

export function slotAt(minute: number): Slot {
  return { weekday: Math.floor(minute / DAY_MINUTES) + 1, startMinute: minute % DAY_MINUTES };
}

export function hourAt({ weekday, startMinute }: Slot, minutes: number): Hour {
  return { weekday, startMinute, minutes };
}

export function overlap(a: Hour, b: Hour): boolean {
  return weekMinute(a) < weekMinute(b) + b.minutes && weekMinute(b) < weekMinute(a) + a.minutes;
}

/** The largest sets of items whose hours all overlap. A person can take one item of each set. */
export function overlappingSets<Item extends { hour: Hour }>(items: readonly Item[]): Item[][] {
  const sets: Item[][] = [];
  let running: Item[] = [];
  for (const item of items.toSorted((a, b) => weekMinute(a.hour) - weekMinute(b.hour))) {
    const stillRunning = running.filter(({ hour }) => overlap(hour, item.hour));
    if (stillRunning.length < running.length) sets.push(running);
    running = [...stillRunning, item];
  }
  return [...sets, running].filter((set) => set.length > 1);
}
