import {
  DEFAULT_GRID,
  halfHoursOf,
  MARK_MINUTES,
  markOf,
  sortMarks,
  type Grid,
  type Mark,
} from '../../contract/marks.ts';
import { dayOf } from '../../contract/week.ts';
import { clockWords, dayWords } from '../../contract/wording.ts';
import { currentLocale } from '../../platform/wording.ts';
import { DAYS_PATTERN, weekdaysFrom } from './days.ts';
import { RowError, quoted } from './text.ts';
import { RANGE_PATTERN, TIME_PATTERN, offTimetable, readSpan, timeText, type TimeSpan } from './times.ts';

const TOKEN = new RegExp(
  [
    DAYS_PATTERN,
    `(?<start>${TIME_PATTERN})(?:${RANGE_PATTERN}(?<end>${TIME_PATTERN}))?`,
    '[ ,;:、。/&+|()@及和或每逢由從从]|- |(?:and|or|from|at|on|every)\\b',
  ].join('|'),
  'y',
);

function weekdaysOn({ days }: Grid, weekdays: number[]): number[] {
  const closed = weekdays.find((weekday) => !days.includes(dayOf(weekday)));
  if (closed === undefined) return weekdays;
  const day = dayWords(closed, currentLocale());
  throw new RowError(
    `The free-time grid has no ${day}. Leave ${day} out, or add it in Settings.`,
    `空閒時間表不包括${day}。請刪去${day}，或在設定中加入。`,
    `空闲时间表不包括${day}。请删去${day}，或在设置中添加。`,
  );
}

/** A range ends when the person stops being free. Its part outside the grid is of no use, and is dropped. */
function minutesIn(grid: Grid, span: TimeSpan): number[] {
  const { start, end = start + MARK_MINUTES } = span;
  const odd = [start, end].find((minute) => minute % MARK_MINUTES !== 0);
  if (odd !== undefined) {
    const time = clockWords(odd, currentLocale());
    throw new RowError(
      `${time} is not on the hour or half hour.`,
      `${time} 不是整點或半點。`,
      `${time} 不是整点或半点。`,
    );
  }
  const minutes = halfHoursOf(grid).filter((minute) => minute >= start && minute < end);
  if (minutes.length === 0) throw offTimetable(start, grid);
  return minutes;
}

/** Reads days followed by their times, any number of times over: `Mon, Wed 4-6pm; 週六 上午9點至11點`. */
export function readFreeTimes(text: string, has24HourClock = false, grid = DEFAULT_GRID): Mark[] {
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
      weekdays = [
        ...new Set([...(daysHaveTimes ? [] : weekdays), ...weekdaysOn(grid, weekdaysFrom(firstDay, lastDay))]),
      ];
      daysHaveTimes = false;
    } else if (start) {
      if (weekdays.length === 0) throw unreadable();
      const minutes = minutesIn(
        grid,
        readSpan(start, end, has24HourClock, (minute) => halfHoursOf(grid).includes(minute)),
      );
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
