import { DAYS, dayOf, type Day } from '../../contract/week.ts';
import { RowError, entriesOf, folded, quoted, vocabulary } from './text.ts';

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
      `${quoted(text)} is not one day of the week. Write it like Tuesday, with a row for each class.`,
      `${quoted(text)} 不是一星期中的某一天。請寫成「星期二」，每班一列。`,
      `${quoted(text)} 不是一周中的某一天。请写成“星期二”，每班一行。`,
    );
  return day;
}
