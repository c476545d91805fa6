import { expect, test } from 'vitest';
import { LOCALES, type Locale } from '../../contract/choices.ts';
import { DEFAULT_SETTINGS } from '../../platform/settings/settings.ts';
import { present } from '../letters/letter.ts';
import { plainText } from '../letters/plain-text.ts';
import { render } from '../letters/render.ts';
import { Voice } from '../letters/voice.ts';
import { MAILS } from './all.ts';
import { letterOf } from './mail.ts';

function voice(locale: Locale | null, timeZone: string | null = null, school = DEFAULT_SETTINGS) {
  return new Voice({ name: 'Sample Reader', locale, timeZone }, school, 'https://example.com', new Date('2027-03-01'));
}

test.each(Object.entries(MAILS))(
  '%s reads whole in every language, with the same links in HTML and text',
  async (kind, mail) => {
    expect(mail.kind).toBe(kind);
    for (const locale of LOCALES) {
      const v = voice(locale, 'America/New_York');
      const { subject, html, text } = await render(letterOf(mail.write(mail.sample, v), mail.audience, v));
      expect(subject + text).not.toMatch(/undefined|null|NaN|false|\[object|tomorrow/);
      for (const [, url] of html.matchAll(/href="([^"]+)"/g)) expect(text).toContain(url);
      const isTranslated = locale !== 'en' && kind !== 'class_message';
      const short = present(mail.write(mail.sample, v).short ?? []).join('\n');
      expect(short !== '').toBe(Boolean(mail.topic));
      expect(short).not.toMatch(/undefined|null|NaN|false|\[object|tomorrow/);
      if (isTranslated && short) expect(short).toMatch(/\p{Script=Han}/u);
      if (isTranslated) expect(subject).toMatch(/\p{Script=Han}/u);
    }
  },
);

test("a reader's own time is worked out per date, and left out where the clocks agree", () => {
  const london = voice('en', 'Europe/London');
  expect(london.when(new Date('2027-03-23T11:00Z'))[2]).toBe('Your time: Tuesday 23 March 2027, 11:00 AM');
  expect(london.when(new Date('2027-03-30T11:00Z'))[2]).toBe('Your time: Tuesday 30 March 2027, 12:00 PM');
  expect(voice('en', 'America/New_York').weekly({ weekday: 1, startMinute: 540 })).toEqual([
    'Monday 9:00 AM',
    'Hong Kong time',
    'Your time: Sunday 8:00 PM (as of 7 March 2027)',
  ]);
  expect(voice('en', 'Asia/Singapore').when(new Date('2027-03-23T11:00Z'))).toHaveLength(2);
});

test("someone who chose no language gets the school's, and its zone by name", () => {
  const v = voice(null, null, { ...DEFAULT_SETTINGS, language: 'zh-Hant', timeZone: 'Asia/Tokyo' });
  expect(v.when(new Date('2027-03-23T03:30Z'))).toEqual(['2027年3月23日星期二 中午12:30', '日本標準時間']);
});

test('marks are worded as the site words them, and a reader in London gets each range converted', () => {
  const { availability_received: mail } = MAILS;
  const v = voice('en', 'Europe/London');
  const text = plainText(letterOf(mail.write(mail.sample, v), mail.audience, v));
  expect(text).toContain(
    'Monday: 4:00 PM – 5:30 PM, 7:30 PM / Your time: Monday 8:00 AM – 9:30 AM, Monday 11:30 AM (as of',
  );
});

test("a report does not count next term's seats on top of this term's", () => {
  const { weekly_digest: mail } = MAILS;
  const v = voice('en');
  const text = plainText(letterOf(mail.write(mail.sample, v), mail.audience, v));
  expect(text).toContain('Seats: 5 of 5 taken (100%)');
  expect(text).toContain('Next term · 3/5 enrolled');
});

test('an invoice asks for payment only while something is owed', () => {
  const { invoice: mail } = MAILS;
  const opening = (balance: number) =>
    mail.write({ ...mail.sample, fees: { ...mail.sample.fees, balance } }, voice('en')).short[0];
  expect(opening(100)).toContain('Your invoice for HK$900 is due by');
  expect([opening(0), opening(-100)]).toEqual(Array(2).fill('Your invoice for HK$900 is settled.'));
});
