import { LIMITS } from '../../contract/limits.ts';
import { weekdayOf, type Slot } from '../../contract/week.ts';
import { headingOf, type Column } from '../files/columns.ts';
import type { SheetRow, Table } from '../files/sheet.ts';
import { readDay } from './days.ts';
import { readFreeTimes } from './free-times.ts';
import { readAge, readLanguage, readLevel } from './levels.ts';
import { Fault, quoted } from './text.ts';
import { readClassTime, shows24HourClock } from './times.ts';
import { readDate, readEmail, readKey, readLength, readLink, readPhoneCell, readSeats, readText } from './values.ts';

const READERS = {
  name: readText,
  email: readEmail,
  phone: readPhoneCell,
  parent: readText,
  age: readAge,
  course: readText,
  level: readLevel,
  day: readDay,
  time: readClassTime,
  tutor: readText,
  freeTimes: readFreeTimes,
  seats: readSeats,
  length: readLength,
  firstDate: readDate,
  lastDate: readDate,
  meetingLink: readLink,
  feeNote: readText,
  classAge: readAge,
  courseLanguage: readLanguage,
  classKey: readKey,
} satisfies Record<Column, (text: string, has24HourClock: boolean) => unknown>;

/** What one row says, before it is compared with the school. A cell that is empty or at fault is left out. */
export type Entry = { [Each in Column]?: ReturnType<(typeof READERS)[Each]> } & { line: number; fault?: string };

export function slotIn({ day, time }: Entry): Slot | undefined {
  return day && time && { weekday: weekdayOf(day), startMinute: time.start };
}

const EXCEL_ERROR = /^#(?:N\/A|REF!|NAME\?|VALUE!|DIV\/0!|NUM!|NULL!|SPILL!|ERROR!|#{2,})$/;
const PLACEHOLDER = /^(?:\p{Pd}+|n\/a|nil|none|null|無|无|不適用|不适用)$/iu;
const FREE_TEXT: Column[] = ['name', 'feeNote'];
/** Every half hour of the week, written out one by one, fits. */
const LONGEST_CELL = 2 * LIMITS.note;
/** A sheet repeats few values in these, and they are the slow ones to read. */
const REMEMBERED: Column[] = ['level', 'day', 'time', 'freeTimes', 'age', 'firstDate', 'lastDate'];

function readCell(column: Column, text: string, has24HourClock: boolean): unknown {
  if (text.length > LONGEST_CELL) throw new Fault(`${quoted(text)} is too long.`);
  if (EXCEL_ERROR.test(text)) throw new Fault(`The cell shows Excel's error ${text} instead of a value.`);
  if (!text.isWellFormed() || /\uFFFD|(?![\t\r\n])\p{Cc}/u.test(text)) {
    throw new Fault(
      `${quoted(text.toWellFormed())} has damaged characters. Check the file's encoding, or type it again.`,
    );
  }
  return READERS[column](text, has24HourClock);
}

function faultInShape(entry: Entry): string | undefined {
  const { name, email, course, level, day, time, freeTimes, length, firstDate, lastDate } = entry;
  const isPerson = Boolean(name ?? email ?? entry.phone ?? entry.parent ?? freeTimes) || !(day ?? time);
  if (isPerson && !name) return 'Name is missing.';
  if (isPerson && !email) return 'Email is missing. Each family needs an address of its own.';
  if (Boolean(day) !== Boolean(time)) return `${day ? 'Time' : 'Day'} is missing. A class needs both Day and Time.`;
  if (!course && (day ?? freeTimes ?? level)) return 'Course is missing.';
  if (course && !day && !freeTimes) {
    return 'Give a Day and Time for a seat, or Free times for a request. To add only the person, leave Course and Level empty.';
  }
  if (firstDate && lastDate && lastDate < firstDate) return 'Last date is before First date.';
  const span = time?.end === undefined ? undefined : time.end - time.start;
  if (span && span !== (length ?? span)) return `Time spans ${span} minutes, but Length says ${length}.`;
  return span && span > 180 ? 'Time: a lesson lasts 30 to 180 minutes.' : undefined;
}

/** Gives a function that reads one row of this table. */
export function entryReader({ columns, rows }: Table): (row: SheetRow) => Entry {
  const timeIndexes = [columns.get('time'), columns.get('freeTimes')].filter((index) => index !== undefined);
  const has24HourClock = rows.some(({ cells }) =>
    timeIndexes.some((index) => shows24HourClock(cells[index]?.slice(0, LONGEST_CELL) ?? '')),
  );
  const remembered = new Map(REMEMBERED.map((column) => [column, new Map<string, unknown>()]));

  return ({ line, cells, fault }) => {
    const entry: Entry = { line };
    const faults: string[] = [];
    for (const [column, index] of columns) {
      const text = cells[index];
      if (!text || (!FREE_TEXT.includes(column) && PLACEHOLDER.test(text))) continue;
      try {
        const value = remembered.get(column)?.get(text) ?? readCell(column, text, has24HourClock);
        remembered.get(column)?.set(text, value);
        Object.assign(entry, { [column]: value });
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        faults.push(`${headingOf(column)}: ${error.message}`);
      }
    }
    entry.fault = fault ?? (faults.join(' ') || faultInShape(entry));
    if (!entry.name) entry.classAge ??= entry.age;
    if (entry.time?.end) entry.length ??= entry.time.end - entry.time.start;
    return entry;
  };
}
