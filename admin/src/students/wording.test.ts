import { expect, test } from 'vitest';
import { daysAgo, statusLabel } from './wording.ts';

test.each([
  [0, 'Today'],
  [1, 'Yesterday'],
  [6, '6 days ago'],
  [7, '1 week ago'],
  [29, '4 weeks ago'],
  [30, '1 month ago'],
  [400, '13 months ago'],
])('%i days ago reads %s', (days, words) => {
  expect(daysAgo(days)).toBe(words);
});

test('a long wait is counted in whole weeks', () => {
  expect([3, 13, 20].map((days) => statusLabel('long_wait', days))).toEqual([
    'Long Wait (3 days)',
    'Long Wait (1 week)',
    'Long Wait (2 weeks)',
  ]);
});
