import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fingerprintOf, unseenIn, type Seen } from './unseen.ts';

const deposit = fc.record({
  day: fc.integer({ min: 1, max: 5 }),
  amount: fc.constantFrom(100, 200),
  details: fc.constantFrom('陳大文', '陳小文', 'FPS'),
});
const statement = fc.record({ from: fc.nat(5), days: fc.nat(5), hasBalance: fc.boolean() });

test('however statements overlap, every deposit counts once, those that look alike too', () => {
  const property = fc.property(fc.array(deposit, { maxLength: 15 }), fc.array(statement), (made, statements) => {
    let balance = 0;
    const deposits = made
      .toSorted((one, other) => one.day - other.day)
      .map((each, line) => ({ ...each, line, date: `2027-03-0${each.day}`, balance: (balance += each.amount) }));
    const stored: Seen[] = [];
    for (const { from, days, hasBalance } of [...statements, { from: 1, days: 5, hasBalance: true }]) {
      const lines = deposits
        .filter(({ day }) => day >= from && day <= from + days)
        .map((each) => (hasBalance ? each : { ...each, balance: null }));
      for (const line of unseenIn(lines, stored).unseen) stored.push({ ...line, fingerprint: fingerprintOf(line) });
    }
    expect(stored.map(({ fingerprint }) => fingerprint).toSorted()).toEqual(deposits.map(fingerprintOf).toSorted());
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
