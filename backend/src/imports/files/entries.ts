import { uniq } from 'es-toolkit/array';
import { lessonMinutes } from '../../contract/class-types.ts';
import type { ImportMapping } from '../../contract/imports.ts';
import { LIMITS } from '../../contract/limits.ts';
import { DEFAULT_GRID, type Grid } from '../../contract/marks.ts';
import type { Column } from '../../contract/spreadsheets.ts';
import { inWeekOrder, weekdayOf, type Slot } from '../../contract/week.ts';
import type { SheetRow } from '../../platform/spreadsheets/sheet.ts';
import { say, sentenceFor } from '../../platform/wording.ts';
import { readRoom, readVisibility, readYesOrNo } from '../cells/choices.ts';
import { readDays } from '../cells/days.ts';
import { readPrice } from '../cells/money.ts';
import { sayColumn } from './columns.ts';
import type { Table } from './table.ts';
import { readFreeTimes } from '../cells/free-times.ts';
import { readAge, readAges, readLanguage } from '../cells/levels.ts';
import { RowError, folded, quoted } from '../cells/text.ts';
import { readClassTimes, shows24HourClock } from '../cells/times.ts';
import {
  readDate,
  readEmail,
  readKey,
  readLabel,
  readLength,
  readLink,
  readPhoneCell,
  readRemarks,
  readSeats,
  readText,
} from '../cells/values.ts';

const READERS = {
  name: readText,
  email: readEmail,
  phone: readPhoneCell,
  parent: readText,
  age: readAge,
  remarks: readRemarks,
  course: readText,
  level: readLabel,
  day: readDays,
  time: readClassTimes,
  tutor: readText,
  freeTimes: readFreeTimes,
  seats: readSeats,
  length: readLength,
  firstDate: readDate,
  lastDate: readDate,
  meetingLink: readLink,
  price: readPrice,
  allowsTrials: readYesOrNo,
  feeNote: readText,
  className: readLabel,
  room: readRoom,
  visibility: readVisibility,
  startsOn: readDate,
  endsOn: readDate,
  ifNeeded: readFreeTimes,
  whatsappConsent: readYesOrNo,
  withSiblings: readYesOrNo,
  levelAges: readAges,
  classAge: readAge,
  courseLanguage: readLanguage,
  classKey: readKey,
} satisfies Record<Column, (text: string, has24HourClock: boolean, grid: Grid) => unknown>;

/** What one row says, before it is compared with the school. A cell that is empty or at fault is left out. */
export type Entry = { [Each in Column]?: ReturnType<(typeof READERS)[Each]> } & {
  line: number;
  fault?: string;
  /** Remarks that cannot be kept stop no row. */
  remarksFault?: string;
  /** The cells that were not understood, as the file has them. */
  unknown?: Partial<Record<Column, string>>;
};

/** In week order. None unless the row names a class. */
export function meetingsIn({ day: days = [], time: times = [] }: Entry): Slot[] {
  const meetings = days.flatMap((day, index) => {
    const time = times[times.length > 1 ? index : 0];
    return time ? { weekday: weekdayOf(day), startMinute: time.start } : [];
  });
  return inWeekOrder(meetings);
}

const EXCEL_ERROR = /^#(?:N\/A|REF!|NAME\?|VALUE!|DIV\/0!|NUM!|NULL!|SPILL!|ERROR!|#{2,})$/;
const PLACEHOLDER = /^(?:\p{Pd}+|n\/a|nil|none|null|無|无|不適用|不适用)$/iu;
const FREE_TEXT: Column[] = ['name', 'feeNote'];
/** Every half hour of the week, written out one by one, fits. */
const LONGEST_CELL = 2 * LIMITS.note;
/** A sheet repeats few values in these, and they are the slow ones to read. */
const REMEMBERED: Column[] = ['day', 'time', 'freeTimes', 'ifNeeded', 'age', 'firstDate', 'lastDate'];

function readCell(column: Column, text: string, has24HourClock: boolean, grid: Grid): unknown {
  const shown = quoted(text.toWellFormed());
  if (text.length > LONGEST_CELL) throw new RowError(`${shown} is too long.`, `${shown} 太長。`, `${shown} 太长。`);
  if (EXCEL_ERROR.test(text))
    throw new RowError(
      `The cell shows Excel's error ${text} instead of a value.`,
      `儲存格顯示 Excel 的錯誤 ${text}。`,
      `单元格显示 Excel 的错误 ${text}。`,
    );
  if (!text.isWellFormed() || /\uFFFD|(?![\t\r\n])\p{Cc}/u.test(text)) {
    throw new RowError(
      `${shown} has damaged characters. Check the file's encoding, or type it again.`,
      `${shown} 有亂碼。請檢查檔案的編碼，或重新輸入。`,
      `${shown} 有乱码。请检查文件的编码，或重新输入。`,
    );
  }
  return READERS[column](text, has24HourClock, grid);
}

function missing(column: Column): string {
  const name = sayColumn(column);
  return say(`${name} is missing.`, `缺少${name}。`, `缺少${name}。`);
}

function faultInShape(entry: Entry): string | undefined {
  const { name, email, phone, course, level, day, time, freeTimes, firstDate, lastDate } = entry;
  const isPerson = Boolean(name ?? email ?? phone ?? entry.parent ?? freeTimes) || !(day ?? time);
  if (isPerson && !name) return missing('name');
  if (isPerson && !email && !phone)
    return say(
      'Email is missing. Each family needs an address or a phone.',
      '每個家庭都需要電郵或電話。',
      '每个家庭都需要邮箱或电话。',
    );
  if (Boolean(day) !== Boolean(time)) return missing(day ? 'time' : 'day');
  if (!course && (day ?? freeTimes ?? level)) return missing('course');
  if (course && !day && !freeTimes) {
    return say(
      'Give a Day and Time for a seat, or Free times for a request. To add only the person, leave Course and Level empty.',
      '要編入班別，請填星期和時間；要等候配班，請填空閒時間。只加入學員的話，請把課程和程度留空。',
      '要编入班级，请填星期和时间；要等候排班，请填空闲时间。只添加学员的话，请把课程和程度留空。',
    );
  }
  if (firstDate && lastDate && lastDate < firstDate)
    return say('Last date is before First date.', '完課日期早於開課日期。', '结课日期早于开课日期。');
  if (entry.startsOn && entry.endsOn && entry.endsOn < entry.startsOn)
    return say('Seat ends is before Seat starts.', '離班日期早於入班日期。', '离班日期早于入班日期。');
  return entry.ifNeeded && !freeTimes ? missing('freeTimes') : faultInTimes(entry);
}

function lengthsIn({ time = [] }: Entry): number[] {
  return uniq(time.flatMap(({ start, end }) => (end === undefined ? [] : end - start)));
}

function faultInTimes(entry: Entry): string | undefined {
  const { day: days = [], time: times = [], length } = entry;
  if (times.length > 1 && times.length !== days.length)
    return say(
      'Give one Time for all the days, or one for each.',
      '請為所有日子填一個時間，或每天各填一個。',
      '请为所有日子填一个时间，或每天各填一个。',
    );
  if (days.length > LIMITS.meetings)
    return say(
      'Day: a class meets 7 times a week at most.',
      '星期：每班每週最多上課 7 次。',
      '星期：每个班每周最多上课 7 次。',
    );
  const [span, another] = lengthsIn(entry);
  if (another)
    return say(
      'Time: all meetings of a class have one length.',
      '時間：同一班每堂的時長必須相同。',
      '时间：同一个班每节课的时长必须相同。',
    );
  if (span && span !== (length ?? span))
    return say(
      `Time spans ${span} minutes, but Length says ${length}.`,
      `時間共 ${span} 分鐘，但時長是 ${length}。`,
      `时间共 ${span} 分钟，但时长是 ${length}。`,
    );
  const tooLong = span && lessonMinutes.safeParse(span).error?.issues[0]?.message;
  return tooLong
    ? `${sayColumn('time')}${say(': ', '：', '：')}${sentenceFor(tooLong)}${say('.', '。', '。')}`
    : undefined;
}

/** The parts of a Chinese name run together. */
function joined(column: Column, parts: string[]): string {
  if (column === 'remarks') return parts.join('\n');
  return parts.join(parts.every((part) => /^\p{sc=Han}+$/u.test(part)) ? '' : ' ');
}

/** Gives a function that reads one row of this table. */
export function entryReader(
  { places, rows }: Pick<Table, 'places' | 'rows'>,
  values: ImportMapping['values'] = [],
  grid = DEFAULT_GRID,
): (row: SheetRow) => Entry {
  const timeIndexes = (['time', 'freeTimes', 'ifNeeded'] as const).flatMap((column) => places.get(column) ?? []);
  const has24HourClock = rows.some(({ cells }) =>
    timeIndexes.some((index) => shows24HourClock(cells[index]?.slice(0, LONGEST_CELL) ?? '')),
  );
  const remembered = new Map(REMEMBERED.map((column) => [column, new Map<string, unknown>()]));
  const mapped = new Map(values.map(({ column, from, to }) => [`${column} ${folded(from)}`, to.trim()]));

  return ({ line, cells, fault }) => {
    const entry: Entry = { line };
    const faults: string[] = [];
    for (const [column, indexes] of places) {
      const written = joined(
        column,
        indexes.flatMap((index) => cells[index] || []),
      );
      const text = mapped.size > 0 ? (mapped.get(`${column} ${folded(written)}`) ?? written) : written;
      if (!text || (!FREE_TEXT.includes(column) && PLACEHOLDER.test(text))) continue;
      try {
        const value = remembered.get(column)?.get(text) ?? readCell(column, text, has24HourClock, grid);
        remembered.get(column)?.set(text, value);
        Object.assign(entry, { [column]: value });
      } catch (error) {
        if (!(error instanceof RowError)) throw error;
        if (column === 'remarks') entry.remarksFault = error.message;
        else faults.push(`${sayColumn(column)}${say(': ', '：', '：')}${error.message}`);
        if (text === written) entry.unknown = { ...entry.unknown, [column]: written };
      }
    }
    entry.fault = fault ?? (faults.join(' ') || faultInShape(entry));
    if (!entry.name) entry.classAge ??= entry.age;
    entry.length ??= lengthsIn(entry)[0];
    return entry;
  };
}
