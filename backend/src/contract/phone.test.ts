import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPhone } from './phone.ts';

test.each([
  ['9123 4567', '+85291234567'],
  ['９１２３　４５６７', '+85291234567'],
  ['\u202a+852 9123-4567\u202c', '+85291234567'],
  ['(+852) 9123 4567', '+85291234567'],
  ['00852 9123 4567', '+85291234567'],
  ['852 9123 4567', '+85291234567'],
  ['+44 (0)7911 123456', '+447911123456'],
  ['+1 (415) 555-0100', '+14155550100'],
])('%s is stored as %s', (typed, phone) => {
  expect(readPhone(typed)).toEqual({ phone });
});

test.each([
  [' ', 'phone_required'],
  ['9123 4567', 'phone_country_code'],
  ['+852', 'phone_length'],
  ['+852 9123 4567 8901 23', 'phone_length'],
  ['+852 9123 456x', 'phone_digits'],
  ['+852 9123', 'phone_invalid'],
  ['+852 9123 456', 'phone_invalid'],
])('a form that needs a country code refuses "%s" with %s', (typed, error) => {
  expect(readPhone(typed, { needsCountryCode: true })).toEqual({ error });
});

test('a stored number reads back as itself', async () => {
  const typed = fc.stringMatching(/^(\+|00)?(852|44|1|86)?[0-9 ()-]{8,12}$/);
  await fc.assert(
    fc.property(typed, (text) => {
      const reading = readPhone(text);
      if ('phone' in reading) expect(readPhone(reading.phone)).toEqual(reading);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
