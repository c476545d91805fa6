/** Sentences and times in the three languages. */
import type { Locale } from './choices.ts';
import { dayOf, inWeekOrder, timeLabel, type Slot } from './week.ts';

/** Takes every language at once, so that no text can lack a translation. */
export function inLanguage<Words>(locale: Locale, english: Words, traditional: Words, simplified: Words): Words {
  if (locale === 'en') return english;
  return locale === 'zh-Hant' ? traditional : simplified;
}

const TRANSLATIONS = new Map<string, [traditional: string, simplified: string]>();

/** A schema's message for staff. Zod carries one string, so this gives the English and `translated` finds the rest. */
export function worded(english: string, traditional: string, simplified: string): string {
  TRANSLATIONS.set(english, [traditional, simplified]);
  return english;
}

export function translated(sentence: string, locale: Locale): string {
  return inLanguage(locale, sentence, ...(TRANSLATIONS.get(sentence) ?? [sentence, sentence]));
}

/** A school's first two class types are named after their languages, and read in the reader's. Others stay as typed. */
export function courseWords(name: string, locale: Locale): string {
  if (name === 'Mandarin') return inLanguage(locale, name, '普通話', '普通话');
  return name === 'Cantonese' ? inLanguage(locale, name, '廣東話', '粤语') : name;
}

/** "Tuesday" or 星期二 */
export function dayWords(weekday: number, locale: Locale): string {
  return locale === 'en' ? dayOf(weekday) : `星期${'一二三四五六日'[weekday - 1]}`;
}

/** "7:00 PM" or 晚上7:00 */
export function clockWords(minute: number, locale: Locale): string {
  if (locale === 'en') return timeLabel(minute);
  const hour = Math.floor(minute / 60) % 24;
  const period = hour === 12 ? '中午' : ['凌晨', '上午', '下午', '晚上'][Math.floor(hour / 6)];
  return `${period}${timeLabel(minute).slice(0, -3)}`;
}

/** "Tuesday 7:00 PM" or 星期二晚上7:00 */
export function slotWords({ weekday, startMinute }: Slot, locale: Locale): string {
  return [dayWords(weekday, locale), clockWords(startMinute, locale)].join(locale === 'en' ? ' ' : '');
}

/** "Monday, Thursday 5:15 PM" when they share a time, and otherwise each with its own. */
export function meetingsWords(meetings: readonly Slot[], locale: Locale): string {
  const [first, ...others] = inWeekOrder(meetings);
  if (!first) return '';
  const comma = locale === 'en' ? ', ' : '、';
  if (others.some(({ startMinute }) => startMinute !== first.startMinute))
    return [first, ...others].map((meeting) => slotWords(meeting, locale)).join(comma);
  const days = [first, ...others].map(({ weekday }) => dayWords(weekday, locale)).join(comma);
  return [locale === 'en' ? days : days.replaceAll('、星期', '、'), clockWords(first.startMinute, locale)].join(
    locale === 'en' ? ' ' : '',
  );
}

/** A room's name, or "Online". */
export function roomWords(roomName: string | null, locale: Locale): string {
  return roomName ?? inLanguage(locale, 'Online', '網上', '线上');
}

const ENGLISH_DATES = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** "2 March 2027" or 2027年3月2日, from an ISO date. */
export function dateWords(date: string, locale: Locale): string {
  const [year, month, day] = date.split('-').map(Number);
  return locale === 'en' ? ENGLISH_DATES.format(new Date(date)) : `${year}年${month}月${day}日`;
}

/** "March 2027" or 2027年3月 */
export function monthWords(month: string, locale: Locale): string {
  return dateWords(`${month}-01`, locale).replace(/^1 |1日$/, '');
}
