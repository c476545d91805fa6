import { sum } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { instalmentsOf, share } from './charges.ts';

test('instalments add up to the price, and differ by a cent at most', () => {
  const property = fc.property(fc.nat(100_000_000), fc.integer({ min: 1, max: 13 }), (total, count) => {
    const parts = instalmentsOf(total, count);
    expect([parts.length, sum(parts)]).toEqual([count, total]);
    expect(Math.max(...parts) - Math.min(...parts)).toBeLessThanOrEqual(1);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a share is rounded half up, once, however large its factors are', () => {
  expect([share([100_001, 1], [2]), share([100_000, 1], [3]), share([100_000, 2], [3])]).toEqual([
    50_001, 33_333, 66_667,
  ]);
  expect(share([99_999_999, 365, 1300, 100], [365, 1300, 100])).toBe(99_999_999);
});
