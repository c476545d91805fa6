import { expect, test } from 'vitest';
import { suggestLanguage } from './suggest-language.ts';

test.each([
  ['Mandarin for Cantonese Speakers', '', 'mandarin'],
  ['Cantonese for Mandarin Speakers', '', 'cantonese'],
  ['Evening talk', 'conversation, CANTONESE', 'cantonese'],
  ['商務廣東話', '', 'cantonese'],
  ['HSK 3', '', 'mandarin'],
])('%s (%s) suggests %s', (name, category, language) => {
  expect(suggestLanguage(name, category)).toBe(language);
});
