import { range } from 'es-toolkit';
import { DAYS, dayOf, type Day } from '../../contract/week.ts';
import { dayWords } from '../../contract/wording.ts';
import { currentLocale } from '../../platform/wording.ts';
import { RowError, entriesOf, folded, quoted, vocabulary } from './text.ts';
import { RANGE_PATTERN } from './times.ts';

const ENGLISH = 'mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun';
const WEEK = '星期|禮拜|礼拜|[週周逢]';
const NUMERALS = '一二三四五六日天';

/** Patterns over folded text. After the first day of a list, Chinese leaves out the word for week: 星期一、三. */
export const DAY_PATTERN = `(?:${ENGLISH})(?:day)?s?(?![a-z])\\.?|(?:${WEEK}) ?(?:[${NUMERALS}]|[1-7](?![\\d:]))`;
export const BARE_DAY_PATTERN = `[${NUMERALS}]`;

/** The ISO weekday of text that one of the patterns matched. */
export function weekdayIn(word: string): number {
  const english = DAYS.findIndex((day) => day.toLowerCase().startsWith(word.slice(0, 3)));
  const numeral = word.slice(-1);
  return english + 1 || Number(numeral) || Math.min(NUMERALS.indexOf(numeral) + 1, 7);
}

const ONE_DAY = new RegExp(`^(?:every |[逢每])?(${DAY_PATTERN}|${BARE_DAY_PATTERN})$`);
const shortDay = vocabulary(
  entriesOf<Day>({
    Monday: 'mo|mon|monday|星期一',
    Tuesday: 'tu|tue|tuesday|星期二',
    Wednesday: 'we|wed|wednesday|星期三',
    Thursday: 'th|thu|thursday|星期四',
    Friday: 'fr|fri|friday|星期五',
    Saturday: 'sa|sat|saturday|星期六',
    Sunday: 'su|sun|sunday|星期日',
  }),
);

export function readDay(text: string): Day {
  const word = ONE_DAY.exec(folded(text))?.[1];
  const day = word ? dayOf(weekdayIn(word)) : shortDay(text);
  if (!day)
    throw new RowError(
      `${quoted(text)} is not a day of the week. Write it like Tuesday, or Mon, Thu for a class that meets on both.`,
      `${quoted(text)} 不是一星期中的某一天。請寫成「星期二」；每週上兩堂的班可寫成「星期一、四」。`,
      `${quoted(text)} 不是一周中的某一天。请写成“星期二”；每周上两次的班可写成“星期一、四”。`,
    );
  return day;
}

const ANY_DAY = `${DAY_PATTERN}|${BARE_DAY_PATTERN}`;

/** One day or a run of them, for a pattern over folded text. `weekdaysFrom` reads its two groups. */
export const DAYS_PATTERN = `(?<firstDay>${ANY_DAY})(?:${RANGE_PATTERN}(?<lastDay>${ANY_DAY})|-)?`;

export function weekdaysFrom(firstDay: string, lastDay = firstDay): number[] {
  const [first, last] = [weekdayIn(firstDay), weekdayIn(lastDay)];
  if (last < first) {
    const [early, late] = [last, first].map((weekday) => dayWords(weekday, currentLocale()));
    throw new RowError(`${early} comes before ${late}.`, `${early}在${late}之前。`, `${early}在${late}之前。`);
  }
  return range(first, last + 1);
}

const DAY_LIST = new RegExp(`${DAYS_PATTERN}|[ ,;、/&+及和每逢]|(?:and|every)\\b`, 'gy');

/** The days on which a class meets, in the order written: `Tuesday`, `Mon, Thu`, `Mon-Fri`, 星期一、四. */
export function readDays(text: string): Day[] {
  const plain = folded(text);
  const tokens = [...plain.matchAll(DAY_LIST)];
  const isList = tokens.map(([token]) => token).join('') === plain;
  const weekdays = tokens.flatMap(({ groups }) =>
    isList && groups?.firstDay ? weekdaysFrom(groups.firstDay, groups.lastDay) : [],
  );
  return weekdays.length > 1 ? weekdays.map(dayOf) : [readDay(text)];
}
