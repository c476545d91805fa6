import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { moneyWords, MOST_CENTS, parseAmount } from './money.ts';

test('an amount reads back as it is written', () => {
  const property = fc.property(fc.integer({ min: -MOST_CENTS, max: MOST_CENTS }), (cents) => {
    expect(parseAmount(moneyWords(cents, 'HKD'))).toBe(cents);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('what could mean something else is no amount', () => {
  expect(['１，２８０．５', '港幣 99 元', '19.990'].map(parseAmount)).toEqual([128_050, 9900, 1999]);
  for (const typed of ['1.280,50', '12,80', '1.005', '1e3', '', 'free'])
    expect(parseAmount(typed), typed).toBeUndefined();
});
