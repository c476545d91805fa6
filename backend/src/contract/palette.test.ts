import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { contrastOf, paletteOf } from './palette.ts';

test('contrast is WCAG’s', () => {
  expect([contrastOf('#ffffff', '#000000'), contrastOf('#ffffff', '#767676')]).toEqual([21, expect.closeTo(4.54)]);
});

test('any colour keeps every pair of text and background readable', () => {
  const channel = fc.oneof(fc.constantFrom(0, 255), fc.nat(255)).map((value) => value.toString(16).padStart(2, '0'));
  const property = fc.property(channel, channel, channel, (red, green, blue) => {
    const { main, deep, wash } = paletteOf(`#${red}${green}${blue}`);
    const pairs = [
      ...['#ffffff', '#f1ebdf', wash].map((light) => [light, main]),
      ...['#e6b9ae', wash].map((light) => [light, deep]),
      [wash, '#55605c'],
    ];
    for (const [light, dark] of pairs) expect(contrastOf(light, dark)).toBeGreaterThanOrEqual(4.5);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a colour that is dark enough is kept as it is', () => expect(paletteOf('#7b1fa2').main).toBe('#7b1fa2'));
