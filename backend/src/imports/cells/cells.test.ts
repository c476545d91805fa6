import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeFreeTimes } from '../../contract/ranges.ts';
import { TRACKS, goalLabel } from '../../contract/tracks.ts';
import { DAYS, timeLabel } from '../../contract/week.ts';
import { GRID_MINUTES, MARKS } from '../../../../test/support/default-grid.ts';
import { readDay } from './days.ts';
import { readFreeTimes } from './free-times.ts';
import { levelLabel, readAge, builtInLevel } from './levels.ts';
import { RowError } from './text.ts';
import { readClassTime, readClassTimes } from './times.ts';
import { readDate, readEmail, readLength, readPhoneCell } from './values.ts';

const SEEDED = { seed: 6, numRuns: 400 };
const HOURS = '十二 一 二 三 四 五 六 七 八 九 十 十一'.split(' ');

const fullWidth = (text: string) => text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
const disguises = fc.constantFrom<(text: string) => string>(String, fullWidth, (text) => text.toUpperCase());

function timeSpellings(minute: number) {
  const [hour, minutes] = [Math.floor(minute / 60), String(minute % 60).padStart(2, '0')];
  const [dial, half, period] = [hour % 12 || 12, hour < 12 ? 'a' : 'p', hour < 12 ? '上午' : '下午'];
  const past = minutes === '30';
  const padded = String(hour).padStart(2, '0');
  return [
    `${dial}:${minutes} ${half}m`,
    `${dial}.${minutes}${half}.m.`,
    `${dial}:${minutes}:00\u202f${half}m`,
    `${dial}${past ? ':30' : ''}${half}m`,
    `${padded}:${minutes}`,
    `${padded}${minutes}`,
    `${period}${dial}:${minutes}`,
    `${period} ${dial}時${minutes}分`,
    `${period}${HOURS[hour % 12]}點${past ? '半' : ''}`,
  ];
}

function daySpellings(index: number) {
  const numeral = '一二三四五六日'[index];
  return [
    DAYS[index],
    `${DAYS[index]}s`,
    DAYS[index].slice(0, 3),
    ...['星期', '週', '周', '禮拜', '逢星期'].map((week) => week + numeral),
  ];
}

const spelt = (spellings: string[], choice: number) => spellings[choice % spellings.length];

test('every spelling of a day and a time reads the same', async () => {
  const property = fc.property(
    fc.nat(6),
    fc.constantFrom(...GRID_MINUTES),
    fc.nat(),
    disguises,
    (day, minute, choice, disguise) => {
      expect(readDay(disguise(spelt(daySpellings(day), choice)))).toBe(DAYS[day]);
      const spellings = [...timeSpellings(minute), (minute / 1440).toFixed(9)];
      expect(readClassTime(disguise(spelt(spellings, choice)))).toEqual({ start: minute });
    },
  );
  await fc.assert(property, SEEDED);
});

describe('free times', () => {
  test('are the same marks however their ranges are spelt', async () => {
    const range = fc.record({
      day: fc.nat(5),
      start: fc.constantFrom(...GRID_MINUTES),
      halfHours: fc.integer({ min: 1, max: 6 }),
      choices: fc.tuple(fc.nat(), fc.nat()),
      dash: fc.constantFrom('-', ' – ', '—', '~', '至', ' to ', '到'),
    });
    const separators = fc.constantFrom('; ', ', ', '\n', '、', '；', ' / ', ' and ');
    const property = fc.property(
      fc.array(range, { minLength: 1, maxLength: 4 }),
      separators,
      disguises,
      (ranges, separator, disguise) => {
        const text = ranges.map(({ day, start, halfHours, choices: [one, other], dash }) => {
          const ends = [start, start + 30 * halfHours].map((minute) => spelt(timeSpellings(minute), other));
          return `${spelt(daySpellings(day), one)} ${ends.join(dash)}`;
        });
        const marks = ranges.flatMap(({ day, start, halfHours }) =>
          Array.from({ length: halfHours }, (_, index) => `${DAYS[day]}-${timeLabel(start + 30 * index)}`),
        );
        expect(readFreeTimes(disguise(text.join(separator)))).toEqual(MARKS.filter((mark) => marks.includes(mark)));
      },
    );
    await fc.assert(property, SEEDED);
  });

  test('are read back as they were written, and as a list of marks', async () => {
    const property = fc.property(fc.subarray([...MARKS], { minLength: 1 }), (marks) => {
      expect(readFreeTimes(writeFreeTimes(marks))).toEqual(marks);
      expect(readFreeTimes(marks.join(', '))).toEqual(marks);
    });
    await fc.assert(property, { ...SEEDED, numRuns: 60 });
  });

  test.each([
    ['Mon/Wed 4-5pm', 'Mon 4:00 PM-5:00 PM; Wed 4:00 PM-5:00 PM'],
    ['Tue 11-1pm, 5pm', 'Tue 11:00 AM-1:00 PM; Tue 5:00 PM'],
    ['Thu-Sat: 10-12', 'Thu 10:00 AM-12:00 PM; Fri 10:00 AM-12:00 PM; Sat 10:00 AM-12:00 PM'],
    ['星期一、三下午4點至6點', 'Mon 4:00 PM-6:00 PM; Wed 4:00 PM-6:00 PM'],
    ['週二七點半至晚上九點', 'Tue 7:30 PM-8:30 PM'],
    ['星期二下午七點', 'Tue 7:00 PM'],
    ['星期三十點', 'Wed 10:00 AM'],
    ['星期二十二點', 'Tue 12:00 PM'],
    ['Fri 8:00-17:00', 'Fri 8:00 AM-5:00 PM'],
    ['Sat 10am to noon', 'Sat 10:00 AM-12:00 PM'],
    ['Mon - 7pm-11pm', 'Mon 7:00 PM-8:30 PM'],
  ])('%s', (text, plain) => expect(writeFreeTimes(readFreeTimes(text))).toBe(plain));

  test.each([
    ['Mon 4-6', 'morning or afternoon'],
    ['Mon 8-9pm', 'morning or afternoon'],
    ['Mon 6pm-4pm', 'does not end after'],
    ['Mon 4:15pm', 'half hour'],
    ['Mon 9pm-10pm', 'outside the timetable'],
    ['Sun 4pm', 'Sunday'],
    ['Mon after 4pm', 'not a list of days'],
    ['Mon 4pm-', 'not a list of days'],
    ['Mon; Tue 4pm', 'not a list of days'],
    ['Mon 4pm, Tue', 'not a list of days'],
    ['4pm Mon', 'not a list of days'],
  ])('refuses %s', (text, cause) => expect(() => readFreeTimes(text)).toThrow(cause));
});

test('a time without AM or PM is taken only where it has one reading', () => {
  expect(readClassTime('10:30')).toEqual({ start: 630 });
  expect(readClassTime('8:00', true)).toEqual({ start: 480 });
  expect(readClassTime('5:15-6pm')).toEqual({ start: 1035, end: 1080 });
  expect(readClassTime('21:00')).toEqual({ start: 1260 });
  expect(readClassTime('7-8:30pm')).toEqual({ start: 1140, end: 1230 });
  for (const text of ['7:00', '8:00', '7']) expect(() => readClassTime(text)).toThrow('morning or afternoon');
  for (const text of ['05:00', '5am', '23:05', '12am'])
    expect(() => readClassTime(text)).toThrow('outside the timetable');
  for (const text of ['19:00 am', '上午7pm', '19.3', '25:00', 'evening'])
    expect(() => readClassTime(text)).toThrow('not a time');
});

test('every level is read from its plain form and from the label that the site shows', () => {
  for (const details of TRACKS) {
    for (const text of [levelLabel(details), goalLabel(details).toLowerCase()])
      expect(builtInLevel(text).trackFor(details.ageBand)).toBe(details.track);
  }
  const labels = ['HSK三級', 'ib hl y1', '初級', 'DSE 中五'].map((text) => builtInLevel(text).label);
  expect(labels).toEqual(['HSK 3', 'IB HL Year 1', 'Beginner', 'DSE F5']);
  for (const text of ['HSK 7', 'IB HL', '3', 'HSK 3-4', 'Beginner 高級']) expect(builtInLevel(text)).toBeUndefined();
});

test('phones, addresses, ages, lengths and dates', () => {
  const phones = [
    '9123 4567',
    "'+852 9123-4567",
    '="+85291234567"',
    '85291234567',
    '91,234,567',
    '91234567.0',
    '９１２３４５６７',
  ];
  expect(new Set(phones.map(readPhoneCell))).toEqual(new Set(['+85291234567']));
  for (const text of ['8.52912E+10', '8,52912E+10']) expect(() => readPhoneCell(text)).toThrow('Excel shortened');
  for (const text of ['+852 9123', '447911123456', '9123 4567 / 9876 5432'])
    expect(() => readPhoneCell(text)).toThrow(RowError);
  expect(['Ada <Ada@example.com>', 'ａｄａ＠example.com'].map(readEmail)).toEqual([
    'ada@example.com',
    'ada@example.com',
  ]);
  expect(['6', '7歲', 'S2', '19'].map(readAge)).toEqual(['kindergarten', 'primary', 'secondary', 'adult']);
  expect(['90', '1.5 hours', '1:30', '90分鐘'].map(readLength)).toEqual([90, 90, 90, 90]);
  const dates = ['2027-03-14', '14/3/2027', '3/14/27', '14 Mar 2027', 'March 14th, 2027', '2027年3月14日', '46460'];
  expect(new Set(dates.map(readDate))).toEqual(new Set(['2027-03-14']));
  expect(() => readDate('1/3/2027')).toThrow('day/month or month/day');
  for (const text of ['2027-02-30', 'soon', '14/14/2027']) expect(() => readDate(text)).toThrow(RowError);
});

test('any text gives a value or a message, and never a crash', async () => {
  const pieces = fc.constantFrom(
    ...'mon sun 星期 二 十 點 半 下午 pm 0 7 19 30 : . - / ; , to 年 mar E+'.split(' '),
    ' ',
  );
  const readers = [readDay, readClassTime, readFreeTimes, readClassTimes, readAge, readDate, readLength, readPhoneCell];
  const property = fc.property(fc.oneof(fc.string({ unit: pieces }), fc.string({ unit: 'grapheme' })), (text) => {
    for (const read of readers) {
      try {
        expect(read(text)).toBeTruthy();
      } catch (error) {
        expect(error).toBeInstanceOf(RowError);
      }
    }
  });
  await fc.assert(property, SEEDED);
});
