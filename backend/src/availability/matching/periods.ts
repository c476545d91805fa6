import { DAY_MINUTES, weekMinute, type Slot } from '../../contract/week.ts';
import type { Period } from './problem.ts';

export function slotAt(minute: number): Slot {
  return { weekday: Math.floor(minute / DAY_MINUTES) + 1, startMinute: minute % DAY_MINUTES };
}

export function periodAt({ weekday, startMinute }: Slot, minutes: number): Period {
  return { weekday, startMinute, minutes };
}

export function meetingsOf(period: Period): Period[] {
  return [period, ...(period.also ?? [])].map((meeting) => periodAt(meeting, period.minutes));
}

export function overlap(a: Period, b: Period): boolean {
  if (a.also ?? b.also) return meetingsOf(a).some((one) => meetingsOf(b).some((other) => overlap(one, other)));
  return weekMinute(a) < weekMinute(b) + b.minutes && weekMinute(b) < weekMinute(a) + a.minutes;
}

/** The largest sets of items whose hours all overlap. A person or a room can take one item of each set. */
export function overlappingSets<Item extends { period: Period }>(items: readonly Item[]): Item[][] {
  const meetings = items.flatMap((item) => meetingsOf(item.period).map((period) => ({ item, period })));
  const sets: (typeof meetings)[] = [];
  let running: typeof meetings = [];
  for (const meeting of meetings.sort((a, b) => weekMinute(a.period) - weekMinute(b.period))) {
    const stillRunning = running.filter(({ period }) => overlap(period, meeting.period));
    if (stillRunning.length < running.length) sets.push(running);
    running = [...stillRunning, meeting];
  }
  return [...sets, running].filter((set) => set.length > 1).map((set) => set.map(({ item }) => item));
}
