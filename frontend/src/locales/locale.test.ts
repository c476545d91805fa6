import { MESSAGES } from '@contract/messages.ts';
import { expect, it } from 'vitest';
import { clockWords } from '@contract/wording.ts';
import { loadLocale, matchLocale } from './locale.ts';

it.each([
  [['zh-HK', 'en'], 'zh-Hant'],
  [['zh-TW'], 'zh-Hant'],
  [['yue'], 'zh-Hant'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['zh'], 'zh-Hans'],
  [['fr', 'zh-CN', 'en'], 'zh-Hans'],
  [['en-HK', 'zh-HK'], 'en'],
  [['fr'], undefined],
])('reads the browser languages %j as %s', (tags, locale) => expect(matchLocale(tags)).toBe(locale));

it.each(['zh-Hant', 'zh-Hans'])('%s fills the same values into each message as English does', async (locale) => {
  const { text } = await loadLocale(locale);
  const markers = (message) => message.match(/\{\w+\}/g)?.sort();
  for (const [key, english] of Object.entries(MESSAGES)) expect(markers(text.messages[key])).toEqual(markers(english));
});

it('writes Chinese times with the part of the day', () => {
  expect([30, 570, 750, 960, 1200].map((minute) => clockWords(minute, 'zh-Hant'))).toEqual([
    '凌晨12:30',
    '上午9:30',
    '中午12:30',
    '下午4:00',
    '晚上8:00',
  ]);
});
