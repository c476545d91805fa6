import type { Slot } from '../../contract/week.ts';
import type { Period } from './problem.ts';

const DAY_MINUTES = 24 * 60;

/** Minutes since Monday midnight: a slot as one number, for sorting and as a key. */
export function weekMinute({ weekday, startMinute }: Slot): number {
  return (weekday - 1) * DAY_MINUTES + startMinute;
}

export function slotAt(minute: number): Slot {
  return { weekday: Math.floor(minute / DAY_MINUTES) + 1, startMinute: minute % DAY_MINUTES };
}

export function periodAt({ weekday, startMinute }: Slot, minutes: number): Period {
  return { weekday, startMinute, minutes };
}

export function overlap(a: Period, b: Period): boolean {
  return weekMinute(a) < weekMinute(b) + b.minutes && weekMinute(b) < weekMinute(a) + a.minutes;
}

/** The largest sets of items whose hours all overlap. A person can take one item of each set. */
export function overlappingSets<Item extends { period: Period }>(items: readonly Item[]): Item[][] {
  const sets: Item[][] = [];
  let running: Item[] = [];
  for (const item of items.toSorted((a, b) => weekMinute(a.period) - weekMinute(b.period))) {
    const stillRunning = running.filter(({ period }) => overlap(period, item.period));
    if (stillRunning.length < running.length) sets.push(running);
    running = [...stillRunning, item];
  }
  return [...sets, running].filter((set) => set.length > 1);
}
