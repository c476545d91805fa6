import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MARKS, TIMES } from '../../../test/support/default-grid.ts';
import { acceptedStarts, accepting, markOf, parseMark, sortMarks } from './marks.ts';
import { minuteOf, timeLabel } from './week.ts';

test('the grid has 25 half hours on six days, and its labels read back', () => {
  expect([TIMES.length, MARKS.length, TIMES[0], TIMES[8], TIMES.at(-1)]).toEqual([
    25,
    150,
    '8:00 AM',
    '12:00 PM',
    '8:00 PM',
  ]);
  expect(TIMES.map((time) => timeLabel(minuteOf(time)))).toEqual(TIMES);
  expect(MARKS.map((mark) => markOf(parseMark(mark)!))).toEqual(MARKS);
});

test.each([
  [['4:00 PM', '4:30 PM', '5:00 PM'], 60, ['4:00 PM', '4:30 PM']],
  [['4:00 PM', '4:30 PM', '5:00 PM'], 90, ['4:00 PM']],
  [['4:00 PM', '4:30 PM', '5:00 PM'], 45, ['4:00 PM', '4:30 PM']],
  [['4:00 PM'], 60, ['4:00 PM']],
  [['7:30 PM', '8:00 PM'], 60, ['7:30 PM', '8:00 PM']],
])('marking %j for %i minutes accepts %j', (times, minutes, starts) => {
  const onMonday = (time: string) => `Monday-${time}`;
  expect(acceptedStarts({ marks: times.map(onMonday) }, minutes).map(markOf)).toEqual(starts.map(onMonday));
});

test('any marks accept some start, and only marked ones, whatever their order', async () => {
  await fc.assert(
    fc.property(fc.shuffledSubarray([...MARKS], { minLength: 1 }), fc.constantFrom(30, 60, 90), (marks, minutes) => {
      const starts = acceptedStarts({ marks }, minutes).map(markOf);
      expect(starts[0]).toBe(sortMarks(marks)[0]);
      expect(marks).toEqual(expect.arrayContaining(starts));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('marks are read against the end of the grid that they were given on', () => {
  const marks = ['Monday-7:30 PM', 'Monday-8:00 PM'];
  expect(acceptedStarts({ marks, gridLastMinute: 20 * 60 }, 60).map(markOf)).toEqual(marks);
  expect(acceptedStarts({ marks, gridLastMinute: 21 * 60 }, 60).map(markOf)).toEqual(['Monday-7:30 PM']);
});

test('a lesson between half hours needs each half hour that it touches', () => {
  const at = (time: string, minutes: number) =>
    accepting({ marks: ['Monday-5:00 PM', 'Monday-5:30 PM'] }, minutes)({ weekday: 1, startMinute: minuteOf(time) });
  expect([at('5:15 PM', 45), at('5:15 PM', 50), at('4:55 PM', 30), at('5:35 PM', 25)]).toEqual([
    true,
    false,
    false,
    true,
  ]);
});
