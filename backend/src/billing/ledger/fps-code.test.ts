import { expect, test } from 'vitest';
import { checksumOf, fpsPayloadOf } from './fps-code.ts';

test('the checksum is CRC-16/CCITT-FALSE', () => expect(checksumOf('123456789')).toBe('29B1'));

test.each([
  ['1234567', '26270012hk.com.hkicl02071234567'],
  ['6789 1234', '26330012hk.com.hkicl0313+852-67891234'],
  ['Fees@Example.com', '26360012hk.com.hkicl0416fees@example.com'],
])('a code pays %s its amount', (fpsId, payee) => {
  const body = `000201010212${payee}52040000530334454071280.505802HK5902NA6002HK6304`;
  expect(fpsPayloadOf({ fpsId, currency: 'HKD' }, 128_050)).toBe(body + checksumOf(body));
});

test('there is no code for nothing, for another currency, or without an ID', () => {
  expect(fpsPayloadOf({ fpsId: '1234567', currency: 'HKD' }, 0)).toBeNull();
  expect(fpsPayloadOf({ fpsId: '1234567', currency: 'USD' }, 100)).toBeNull();
  expect(fpsPayloadOf({ fpsId: null, currency: 'HKD' }, 100)).toBeNull();
});
