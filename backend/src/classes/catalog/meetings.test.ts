import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { meetingsAfter, meetingsAt } from './meetings.ts';

const slot = fc.record({ weekday: fc.integer({ min: 1, max: 7 }), startMinute: fc.constantFrom(540, 1035) });
const slots = fc.uniqueArray(slot, { minLength: 1, maxLength: 7, selector: (each) => JSON.stringify(each) });

test('through any edits, meetings have distinct keys, and one that stays keeps its own', () => {
  const property = fc.property(fc.array(slots, { maxLength: 5 }), (edits) => {
    let old = [];
    for (const wanted of edits) {
      const meetings = meetingsAt(wanted, old);
      expect(new Set(meetings.map(({ key }) => key)).size).toBe(wanted.length);
      const stays = ({ weekday, startMinute }) =>
        wanted.some((each) => each.weekday === weekday && each.startMinute === startMinute);
      expect(meetings).toEqual(expect.arrayContaining(old.filter(stays)));
      old = meetings;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a new day moves the first meeting, and the same one again when it is repeated', () => {
  const twice = meetingsAfter({
    meetings: [
      { day: 'Thursday', time: '5:15 PM' },
      { day: 'Monday', time: '5:15 PM' },
    ],
  });
  const moved = meetingsAfter({ day: 'Friday' }, twice);
  expect(moved.map(({ key, weekday }) => [key, weekday])).toEqual([
    [0, 5],
    [1, 4],
  ]);
  expect(meetingsAfter({ day: 'Friday' }, moved)).toEqual(moved);
  expect(meetingsAt(moved, moved)).toEqual(moved);
});
