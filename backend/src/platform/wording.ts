/** What the server says in an answer, in the language that the request asked for. Mail has a `Voice` of its own. */
import type { Locale } from '../contract/choices.ts';
import { MESSAGES, fillMessage, isMessageKey, type MessageKey, type MessageValues } from '../contract/messages.ts';
import { messages as simplifiedMessages } from '../contract/messages.zh-Hans.ts';
import { messages as traditionalMessages } from '../contract/messages.zh-Hant.ts';
import { DAYS, minuteOf, weekdayOf } from '../contract/week.ts';
import { clockWords, dateWords, dayWords, inLanguage, translated } from '../contract/wording.ts';
import { schoolMoment } from './school-time.ts';
import { currentScope } from './scope.ts';

export function currentLocale(): Locale {
  return currentScope()?.locale ?? 'en';
}

/** Call it while answering, never at the top of a file, where no request has named a language. */
export function say<Words>(english: Words, traditional: Words, simplified: Words): Words {
  return inLanguage(currentLocale(), english, traditional, simplified);
}

/** "Tuesday 2 March 2027 at 7:00 PM" */
export function sayMoment(instant: Date, timeZone: string): string {
  const locale = currentLocale();
  const { date, weekday, startMinute } = schoolMoment(instant, timeZone);
  const [day, time] = [dayWords(weekday, locale), clockWords(startMinute, locale)];
  return locale === 'en' ? `${day} ${dateWords(date, locale)} at ${time}` : `${dateWords(date, locale)}${day}${time}`;
}

/** For a key of `MESSAGES`, or a schema's `worded` message. Any other sentence stays as it is. */
export function sentenceFor(keyOrSentence: string, values: MessageValues = {}): string {
  const locale = currentLocale();
  if (!isMessageKey(keyOrSentence)) return translated(keyOrSentence, locale);
  const day = DAYS.find((name) => name === values.day);
  const minute = minuteOf(String(values.time));
  return fillMessage(
    say<Record<MessageKey, string>>(MESSAGES, traditionalMessages, simplifiedMessages)[keyOrSentence],
    {
      ...values,
      ...(day && { day: dayWords(weekdayOf(day), locale) }),
      ...(minute >= 0 && { time: clockWords(minute, locale) }),
      ...(values.date && { date: dateWords(String(values.date), locale) }),
    },
  );
}
