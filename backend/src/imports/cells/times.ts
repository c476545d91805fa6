import { LIMITS } from '../../contract/limits.ts';
import { WIDEST_GRID, type Grid } from '../../contract/marks.ts';
import { isLessonStart, TIME_STEP } from '../../contract/week.ts';
import { clockWords } from '../../contract/wording.ts';
import { currentLocale } from '../../platform/wording.ts';
import { RowError, chineseNumber, folded, quoted } from './text.ts';

const NOON = 12 * 60;
const WHOLE_DAY = 24 * 60;

const MORNING = '上午|早上|早晨|上晝|朝早';
const PERIOD = `${MORNING}|中午|正午|下午|下晝|晏晝|傍晚|黃昏|黄昏|晚上|夜晚|晚|[ap]m`;
const NUMERAL = '[零一二兩两三四五六七八九十]';

/** Patterns over `timeText`. */
export const TIME_PATTERN =
  `(?:(${PERIOD}) ?)?(?:(\\d\\d?)(?:[:.h](\\d\\d)(?::00(?:\\.0+)?)?| ?[點点時时](?: ?(半|\\d\\d?)分?)?)?|(\\d\\d?)(\\d\\d))(?!\\d)` +
  `(?: ?([ap]m|noon|nn|hrs?|[上下]午(?! ?\\d))(?![a-z]))?`;
export const RANGE_PATTERN = ' ?(?:-+|~|至|到|to|until|till) ?';

/** Folded, with one spelling for a.m., noon and Chinese numerals. */
export function timeText(text: string): string {
  return folded(text)
    .replace(/(?<![a-z])([ap])\.? ?m\b\.?/g, '$1m')
    .replace(/(?<![a-z]|\d ?)(?:noon|midday)/g, '12pm')
    .replace(/[點点][鐘钟正]/g, '點')
    .replace(
      new RegExp(
        `(?<![期拜週周])(?:二?十[一二三四五六七八九]?|[一二兩两三四五六七八九])(?=[點点時时])|(?<=[點点時时])${NUMERAL}十${NUMERAL}?`,
        'g',
      ),
      (numeral) => String(chineseNumber(numeral)),
    );
}

/** A time as written. One that names no half of the day has two readings. */
interface Written {
  text: string;
  minute: number;
  isCertain: boolean;
}

const ONE_TIME = new RegExp(`^${TIME_PATTERN}$`);

function notATime(text: string): RowError {
  return new RowError(
    `${quoted(text)} is not a time. Write it like 7:00 PM or 19:00.`,
    `${quoted(text)} 不是時間。請寫成「下午7:00」或 19:00。`,
    `${quoted(text)} 不是时间。请写成“下午7:00”或 19:00。`,
  );
}

function written(text: string): Written {
  const match = ONE_TIME.exec(text);
  const [, before, shortHour, afterColon, afterDian, longHour, longMinutes, after] = match ?? [];
  const digits = shortHour ?? longHour ?? '';
  const hour = Number(digits);
  const minutes = afterDian === '半' ? 30 : Number(afterColon ?? afterDian ?? longMinutes ?? 0);
  const halves = [before, after]
    .filter((period) => period !== undefined && !period.startsWith('h'))
    .map((period = '') =>
      period === 'am' || MORNING.includes(period) || (period === '中午' && hour === 11) ? 0 : NOON,
    );
  const [half] = halves;
  if (!match || hour > 24 || minutes > 59 || halves.some((other) => other !== half) || (half === 0 && hour > 12)) {
    throw notATime(text);
  }
  if (half !== undefined) return { text, minute: (hour % 12) * 60 + half + minutes, isCertain: true };
  return { text, minute: hour * 60 + minutes, isCertain: hour > 12 || digits.startsWith('0') };
}

/** After 8:00 and before noon it is the morning. Earlier times have two readings, as has 8:00 without a 24-hour clock. */
function alone({ text, minute, isCertain }: Written, has24HourClock: boolean): number {
  if (isCertain || minute > 8 * 60 || (minute === 8 * 60 && has24HourClock)) return minute;
  throw morningOrAfternoon(text);
}

function morningOrAfternoon(text: string): RowError {
  return new RowError(
    `${quoted(text)} could be morning or afternoon. Add AM or PM, or use the 24-hour clock.`,
    `${quoted(text)} 可能是上午或下午。請註明，或用 24 小時制。`,
    `${quoted(text)} 可能是上午或下午。请注明，或用 24 小时制。`,
  );
}

export interface TimeSpan {
  start: number;
  end?: number;
}

/** One end of a range settles the other: 4-6pm, 11-1pm, 下午4點至6點. */
export function readSpan(
  startText: string,
  endText: string | undefined,
  has24HourClock: boolean,
  canStart: (minute: number, end: number) => boolean,
): TimeSpan {
  const from = written(startText);
  if (endText === undefined) return { start: alone(from, has24HourClock) };
  const to = written(endText);
  const inAfternoon = (from.minute % NOON) + NOON;
  const endSettles = !from.isCertain && to.isCertain;
  const endIs24Hour = !/[^\d:.h]/.test(to.text) && from.minute >= 8 * 60;
  let start = endSettles ? from.minute : alone(from, has24HourClock);
  if (endSettles && inAfternoon < to.minute && !endIs24Hour) {
    if (canStart(start, to.minute) && canStart(inAfternoon, to.minute) && start !== inAfternoon)
      throw morningOrAfternoon(from.text);
    if (canStart(inAfternoon, to.minute)) start = inAfternoon;
  }
  const end = !to.isCertain && to.minute <= start ? to.minute + NOON : to.minute;
  if (end <= start || end > WHOLE_DAY) {
    const range = quoted(`${startText}-${endText}`);
    throw new RowError(
      `${range} does not end after it starts.`,
      `${range} 的結束時間不在開始之後。`,
      `${range} 的结束时间不在开始之后。`,
    );
  }
  return { start, end };
}

export function offTimetable(minute: number, { firstMinute, lastMinute }: Grid): RowError {
  const [time, first, last] = [minute, firstMinute, lastMinute].map((each) => clockWords(each, currentLocale()));
  return new RowError(
    `${time} is outside the timetable, which runs from ${first} to ${last}.`,
    `${time} 不在時間表內（${first}至${last}）。`,
    `${time} 不在时间表内（${first}至${last}）。`,
  );
}

/** Excel keeps a time as a fraction of a day, which shows when the cell loses its format. */
function clockOf(dayFraction: number): string {
  const minute = Math.round(dayFraction * WHOLE_DAY);
  return [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** A cell that shows only a time often holds a date too: the day it was typed on, or Excel's first. */
const LEADING_DATE = /^(?:\d{4}[-/.年]\d\d?[-/.月]\d\d?日?|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2})(?:,? |t)/;

const RANGE = new RegExp(RANGE_PATTERN);

/** A class's start, or its start and end. */
export function readClassTime(text: string, has24HourClock = false): TimeSpan {
  const plain = timeText(text)
    .replace(/^(?:0|\d{5})[.,](\d+)$/, (_, fraction: string) => clockOf(Number(`0.${fraction}`)))
    .replace(LEADING_DATE, '');
  const [start = '', end, ...more] = plain.split(RANGE);
  if (more.length > 0 || ![start, end ?? start].every((part) => ONE_TIME.test(part))) {
    throw notATime(text);
  }
  const span = readSpan(start, end, has24HourClock, (minute, until) => until - minute <= LIMITS.maxLessonMinutes);
  const odd = [span.start, span.end ?? 0].find((minute) => minute % TIME_STEP !== 0);
  if (odd !== undefined) {
    const time = clockWords(odd, currentLocale());
    throw new RowError(
      `${time} is not in steps of five minutes.`,
      `${time} 不是以五分鐘為單位。`,
      `${time} 不是以五分钟为单位。`,
    );
  }
  if (!isLessonStart(span.start)) throw offTimetable(span.start, WIDEST_GRID);
  return span;
}

/** One time for all of a class's days, or one for each. A comma or a slash also occurs inside a date or a fraction. */
export function readClassTimes(text: string, has24HourClock = false): TimeSpan[] {
  return text
    .normalize('NFKC')
    .split(/[;、&\n]|(?<=:\d\d|[m點点半]) ?[,/]/i)
    .filter((part) => part.trim())
    .map((part) => readClassTime(part, has24HourClock));
}

export function shows24HourClock(text: string): boolean {
  return /(?<![\d:.])(?:1[3-9]|2[0-3])[:.][0-5][05]/.test(text.normalize('NFKC'));
}
