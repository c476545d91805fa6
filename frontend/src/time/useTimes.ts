import { rangeLabel, type TimeRange } from '@contract/ranges.ts';
import { dayOf, slotOf, type DayAndTime, type Slot } from '@contract/week.ts';
import { meetingsWords } from '@contract/wording.ts';
import { useState } from 'react';
import { useSchool } from '../api/session.ts';
import { useLocale } from '../locales/LocaleProvider.tsx';
import { clocksDiffer, DAY_MS, nextOccurrence, slotIn, viewerZone, wallClock } from './zones.ts';

const MONTH_MS = 28 * DAY_MS;

/** Wording for times. All are in the school's zone, except the `local…` ones, which are null for a viewer at home. */
export interface Times {
  zoneName: string;
  weekly: (slot: Slot) => string;
  meetings: (meetings: DayAndTime[]) => string;
  date: (instant: string) => string;
  dateTime: (instant: string) => string;
  localDateTime: (instant: string) => string | null;
  /** As at the slot's next occurrence, which is not before the date `from`. */
  localWeekly: (slot: Slot, from?: string | null) => string | null;
  localRange: (range: TimeRange) => string | null;
}

export function useTimes(): Times {
  const { locale, text: t } = useLocale();
  const { timeZone: schoolZone } = useSchool();

  const weekly = (slot: Slot): string => t.time.dayAt(t.time.days[dayOf(slot.weekday)], t.time.clock(slot.startMinute));
  const date = (instant: Date, timeZone: string): string =>
    instant.toLocaleDateString(t.time.intlLocale, { timeZone, weekday: 'short', day: 'numeric', month: 'long' });
  const dateTime = (instant: Date, timeZone: string): string =>
    t.time.dateAt(date(instant, timeZone), t.time.clock(slotIn(instant, timeZone).startMinute));
  const ifAbroad = (instant: Date, word: (instant: Date) => string): string | null =>
    !import.meta.env.SSR && clocksDiffer(instant, schoolZone, viewerZone()) ? t.time.yours(word(instant)) : null;

  /** Names its date when the viewer's clocks are about to change, as later weeks then differ. */
  function converted(slot: Slot, from: string | null | undefined, word: (own: Slot) => string): string | null {
    const next = nextOccurrence(slot, schoolZone, new Date(), from);
    const local = ifAbroad(next, (at) => word(slotIn(at, viewerZone())));
    if (!local) return null;
    const later = nextOccurrence(slot, schoolZone, new Date(next.getTime() + MONTH_MS));
    const isSteady = slotIn(later, viewerZone()).startMinute === slotIn(next, viewerZone()).startMinute;
    return isSteady ? local : t.time.asOf(local, date(next, viewerZone()));
  }

  return {
    zoneName: t.time.zoneName(schoolZone),
    weekly,
    meetings: (meetings) =>
      meetings.length > 1 ? meetingsWords(meetings.map(slotOf), locale) : weekly(slotOf(meetings[0]!)),
    date: (instant) => date(new Date(instant), schoolZone),
    dateTime: (instant) => dateTime(new Date(instant), schoolZone),
    localDateTime: (instant) => ifAbroad(new Date(instant), (at) => dateTime(at, viewerZone())),
    localWeekly: (slot, from) => converted(slot, from, weekly),
    localRange: (range) =>
      converted(range, null, (own) => {
        const endMinute = own.startMinute + range.endMinute - range.startMinute;
        return t.time.dayAt(t.time.days[dayOf(own.weekday)], rangeLabel({ ...own, endMinute }, t.time.clock));
      }),
  };
}

/** The date at the school when the page was opened. */
export function useToday(): string {
  const [{ timeZone }, [now]] = [useSchool(), useState(() => new Date())];
  return wallClock(now, timeZone).toISOString().slice(0, 10);
}
