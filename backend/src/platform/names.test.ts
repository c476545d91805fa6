import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameMatcher, sameName } from './names.ts';

test.each([
  ['Fong Hoi Yee', 'Hoi Yee Fong'],
  ['Fong Hoi Yee', 'FONG, Hoi-yee'],
  ['Fong Hoi Yee', 'Hoiyee Fong'],
  ['Hoi Yee Fong', 'FongHoiYee'],
  ['鄧 卓文', '鄧卓文'],
  ['鄧卓文', '卓文　鄧'],
  ['羅曉嵐', '罗晓岚'],
  ['衞啓峯', '衛啟峰'],
  ['陳大文Peter Chan', 'Chan Peter (陈大文)'],
  ['Zoë O’Brien', 'zoe obrien'],
  ['Nguyễn Đức Søren', 'Nguyen Duc Soren'],
  ['Ｔｏｍ　Ｌｅｅ', 'Tom\u200b Lee'],
])('%s and %s are one name, and each finds the other', (one, other) => {
  expect([sameName(one, other), nameMatcher(one)(other), nameMatcher(other)(one)]).toEqual([true, true, true]);
});

test.each([
  ['Amy Chan', 'May Chan'],
  ['陳美嘉', '陳嘉美'],
  ['Tom Lee', 'Tom'],
  ['Sample 12', 'Sample 21'],
  ['🙂', '🙃'],
])('%s and %s are two names', (one, other) => {
  expect([sameName(one, other), sameName(other, one)]).toEqual([false, false]);
});

test('a search finds part of a name, needs all that was typed, and finds nothing by punctuation', () => {
  const finds = (typed) => nameMatcher(typed)('Fong Hoi Yee', '方凱兒');
  expect(['hoi', 'ye fo', '凯儿', '方 Yee'].map(finds)).toEqual([true, true, true, true]);
  expect(['Hoi Man', '方文', '%', '_', ''].map(finds)).toEqual([false, false, false, false, false]);
});

test('words in any order are the same name', () => {
  const words = fc.array(fc.constantFrom('Chan', 'Tai', 'Man', 'José', '陳', '曉嵐', 'Ng'), {
    minLength: 1,
    maxLength: 5,
  });
  const orders = words.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
  fc.assert(
    fc.property(
      orders,
      ([one, other]) => sameName(one.join(' '), other.join(', ')) && nameMatcher(one.join(' '))(other.join('-')),
    ),
    { seed: 1 },
  );
});
