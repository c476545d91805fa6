import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rangeLabel, rangesByDay, rangesOf } from './ranges.ts';
import { markOf, sortMarks } from './marks.ts';
import { GRID_MINUTES, MARKS } from '../../../test/support/default-grid.ts';

test('a range ends when its last half hour does, and a lone mark is a start time', () => {
  const marks = ['Saturday-10:00 AM', 'Monday-5:00 PM', 'Monday-4:00 PM', 'Monday-4:30 PM', 'Monday-8:00 PM'];
  expect(rangesByDay(marks).map(({ weekday, ranges }) => [weekday, ranges.map((range) => rangeLabel(range))])).toEqual([
    [1, ['4:00 PM – 5:30 PM', '8:00 PM']],
    [6, ['10:00 AM']],
  ]);
});

test('ranges cover each mark once, and nothing else', async () => {
  await fc.assert(
    fc.property(fc.shuffledSubarray([...MARKS]), (marks) => {
      const covered = rangesOf(marks).flatMap(({ weekday, startMinute: from, endMinute }) =>
        GRID_MINUTES.filter((minute) => minute >= from && minute < endMinute).map((startMinute) =>
          markOf({ weekday, startMinute }),
        ),
      );
      expect(covered).toEqual(sortMarks(marks));
    }),
    { seed: 1, numRuns: 50 },
  );
});
