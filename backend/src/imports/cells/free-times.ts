import { GRID_MINUTES, MARK_DAYS, STEP_MINUTES, markOf, sortMarks, type Mark } from '../../contract/week.ts';
import { dayWords } from '../../contract/wording.ts';
import { currentLocale } from '../../platform/wording.ts';
import { BARE_DAY_PATTERN, DAY_PATTERN, weekdayIn } from './days.ts';
import { RowError, quoted } from './text.ts';
import {
  RANGE_PATTERN,
  TIME_PATTERN,
  offTimetable,
  readSpan,
  refuseOffHalfHour,
  timeText,
  type TimeSpan,
} from './times.ts';

const ANY_DAY = `${DAY_PATTERN}|${BARE_DAY_PATTERN}`;
const TOKEN = new RegExp(
  [
    `(?<firstDay>${ANY_DAY})(?:${RANGE_PATTERN}(?<lastDay>${ANY_DAY})|-)?`,
    `(?<start>${TIME_PATTERN})(?:${RANGE_PATTERN}(?<end>${TIME_PATTERN}))?`,
    '[ ,;:、。/&+|()@及和或每逢由從从]|- |(?:and|or|from|at|on|every)\\b',
  ].join('|'),
  'y',
);

function weekdaysFrom(firstDay: string, lastDay = firstDay): number[] {
  const [first, last] = [weekdayIn(firstDay), weekdayIn(lastDay)];
  if (Math.max(first, last) > MARK_DAYS.length)
    throw new RowError(
      'Free times run from Monday to Saturday. Leave Sunday out.',
      '空閒時間只限星期一至六，請刪去星期日。',
      '空闲时间只限星期一至六，请删去星期日。',
    );
  if (last < first) {
    const [early, late] = [last, first].map((weekday) => dayWords(weekday, currentLocale()));
    throw new RowError(`${early} comes before ${late}.`, `${early}在${late}之前。`, `${early}在${late}之前。`);
  }
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** A range ends when the person stops being free. Its part outside the timetable is of no use, and is dropped. */
function minutesIn(span: TimeSpan): number[] {
  refuseOffHalfHour(span);
  const { start, end = start + STEP_MINUTES } = span;
  const minutes = GRID_MINUTES.filter((minute) => minute >= start && minute < end);
  if (minutes.length === 0) throw offTimetable(start);
  return minutes;
}

/** Reads days followed by their times, any number of times over: `Mon, Wed 4-6pm; 週六 上午9點至11點`. */
export function readFreeTimes(text: string, has24HourClock = false): Mark[] {
  const plain = timeText(text.replaceAll('\n', ';')).replace(/weekdays?|平日/g, 'mon-fri');
  const unreadable = (): RowError =>
    new RowError(
      `${quoted(text)} is not a list of days with times. Write it like Mon 4:00 PM-6:00 PM; Sat 10:00 AM.`,
      `${quoted(text)} 不是星期加時間。請寫成「星期一 下午4:00-6:00；星期六 上午10:00」。`,
      `${quoted(text)} 不是星期加时间。请写成“星期一 下午4:00-6:00；星期六 上午10:00”。`,
    );
  const marks = new Set<Mark>();
  let weekdays: number[] = [];
  let daysHaveTimes = false;
  let daysAreOver = false;
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < plain.length;) {
    const token = TOKEN.exec(plain);
    if (!token) throw unreadable();
    const { firstDay, lastDay, start, end } = token.groups ?? {};
    if (firstDay) {
      // `Mon, Tue 4pm` is two afternoons, but `Mon; Tue 4pm` leaves Monday's times unsaid.
      if (daysAreOver && !daysHaveTimes) throw unreadable();
      daysAreOver = false;
      weekdays = [...new Set([...(daysHaveTimes ? [] : weekdays), ...weekdaysFrom(firstDay, lastDay)])];
      daysHaveTimes = false;
    } else if (start) {
      if (weekdays.length === 0) throw unreadable();
      const minutes = minutesIn(readSpan(start, end, has24HourClock));
      for (const weekday of weekdays) for (const startMinute of minutes) marks.add(markOf({ weekday, startMinute }));
      daysHaveTimes = true;
    } else if (token[0] === ';') {
      daysAreOver = weekdays.length > 0;
    } else if (token[0] === '- ' && daysHaveTimes) {
      throw unreadable();
    }
  }
  if (!daysHaveTimes) throw unreadable();
  return sortMarks(marks);
}
