import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { clocksDiffer, DAY_MS, nextOccurrence, slotIn } from './zones.ts';

const TUESDAY_7PM = { weekday: 2, startMinute: 19 * 60 };

describe('time zones', () => {
  it('shows Tuesday 7 PM in Hong Kong as 11:00, then 12:00, across the London clock change', () => {
    const lessons = ['2027-03-20', '2027-03-27'].map((day) =>
      nextOccurrence(TUESDAY_7PM, 'Asia/Hong_Kong', new Date(day)),
    );
    expect(lessons.map((at) => at.toISOString())).toEqual(['2027-03-23T11:00:00.000Z', '2027-03-30T11:00:00.000Z']);
    expect(lessons.map((at) => slotIn(at, 'Europe/London').startMinute / 60)).toEqual([11, 12]);
  });

  it("counts today's lesson until it starts, and none before the first date", () => {
    const next = (now, from?) => nextOccurrence(TUESDAY_7PM, 'Asia/Hong_Kong', new Date(now), from).toISOString();
    expect(next('2027-03-23T09:00Z')).toBe('2027-03-23T11:00:00.000Z');
    expect(next('2027-03-23T11:01Z')).toBe('2027-03-30T11:00:00.000Z');
    expect(next('2027-03-01T00:00Z', '2027-03-23')).toBe('2027-03-23T11:00:00.000Z');
    expect(next('2027-03-01T00:00Z', '2027-03-24')).toBe('2027-03-30T11:00:00.000Z');
  });

  it('treats zones whose clocks agree as the same', () => {
    const now = new Date('2027-03-23T01:00:00Z');
    expect(clocksDiffer(now, 'Asia/Hong_Kong', 'Asia/Shanghai')).toBe(false);
    expect(clocksDiffer(now, 'Asia/Hong_Kong', 'Asia/Tokyo')).toBe(true);
  });

  it('finds the slot within the next eight days, in any zone', async () => {
    await fc.assert(
      fc.property(
        fc.record({ weekday: fc.integer({ min: 1, max: 7 }), startMinute: fc.integer({ min: 480, max: 1200 }) }),
        fc.constantFrom('Asia/Hong_Kong', 'Europe/London', 'America/New_York', 'Australia/Lord_Howe'),
        fc.date({ min: new Date('2026-01-01'), max: new Date('2030-01-01'), noInvalidDate: true }),
        (slot, zone, now) => {
          const next = nextOccurrence(slot, zone, now);
          expect(slotIn(next, zone)).toEqual(slot);
          expect(next - now).toBeGreaterThan(0);
          expect(next - now).toBeLessThan(8 * DAY_MS);
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});
