import { setImmediate } from 'node:timers/promises';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Problem } from '../../platform/http/problem.ts';
import { readEvents } from './calendar-events.ts';
import { draftsOf, readCalendarFile } from './read-calendar-file.ts';

const SCHOOL = { now: new Date('2027-03-01T02:00Z'), timeZone: 'Asia/Hong_Kong' };

const event = (lines: string) => ['BEGIN:VEVENT', 'UID:1', 'SUMMARY:清明節', ...lines.split(' | '), 'END:VEVENT'];
const calendar = (...parts: string[][]) =>
  ['BEGIN:VCALENDAR', 'VERSION:2.0', ...parts.flat(), 'END:VCALENDAR', ''].join('\r\n');
const read = (content: string | Buffer) => draftsOf(readEvents(Buffer.from(content), SCHOOL), SCHOOL.timeZone);
const spans = (content: string) =>
  read(content).closures.map(({ firstDate, startTime, lastDate, endTime }) =>
    [firstDate, startTime, lastDate, endTime].filter(Boolean).join(' '),
  );

const CLEAN = calendar(event('DTSTART;VALUE=DATE:20270405 | DTEND;VALUE=DATE:20270406'));

describe('a calendar of holidays', () => {
  test.each([
    ['DTSTART;VALUE=DATE:20270405 | DTEND;VALUE=DATE:20270408', '2027-04-05 2027-04-07'],
    ['DTSTART;VALUE=DATE:20270405 | DTEND;VALUE=DATE:20270405', '2027-04-05 2027-04-05'],
    ['DTSTART;VALUE=DATE:20270405', '2027-04-05 2027-04-05'],
    ['DTSTART:20270405 | DTEND:20270407', '2027-04-05 2027-04-06'],
    ['DTSTART;VALUE=DATE:20270405 | DURATION:P1W', '2027-04-05 2027-04-11'],
    ['DTSTART:20270405T064000Z | DTEND:20270405T160000Z', '2027-04-05 2:40 PM 2027-04-05'],
    ['DTSTART:20270405T090000 | DURATION:PT2H', '2027-04-05 9:00 AM 2027-04-05 11:00 AM'],
    ['DTSTART;TZID=Europe/London:20270405T090000 | DURATION:PT1H', '2027-04-05 4:00 PM 2027-04-05 5:00 PM'],
  ])('reads %s', (lines, expected) => {
    expect(spans(calendar(event(lines)))).toEqual([expected]);
  });

  test("uses the file's own definition of a time zone", () => {
    const zone =
      'BEGIN:VTIMEZONE|TZID:Tokyo Standard Time|BEGIN:STANDARD|DTSTART:16010101T000000|TZOFFSETFROM:+0900|TZOFFSETTO:+0900|END:STANDARD|END:VTIMEZONE';
    const lines = 'DTSTART;TZID="Tokyo Standard Time":20270405T100000 | DURATION:PT1H';
    expect(spans(calendar(zone.split('|'), event(lines)))).toEqual(['2027-04-05 9:00 AM 2027-04-05 10:00 AM']);
  });

  test('follows repeats, with their exceptions, for two years', () => {
    expect(spans(calendar(event('DTSTART;VALUE=DATE:20100501 | RRULE:FREQ=YEARLY'))).slice(-2)).toEqual([
      '2027-05-01 2027-05-01',
      '2028-05-01 2028-05-01',
    ]);
    const weekly = event('DTSTART;VALUE=DATE:20270405 | RRULE:FREQ=WEEKLY;COUNT=3 | EXDATE;VALUE=DATE:20270412');
    const moved = event('RECURRENCE-ID;VALUE=DATE:20270419 | DTSTART;VALUE=DATE:20270420');
    expect(spans(calendar(weekly, moved))).toEqual(['2027-04-05 2027-04-05', '2027-04-20 2027-04-20']);
  });

  test.each([
    ['DTSTART;VALUE=DATE:20270230', /not a date/],
    ['DTSTART;VALUE=DATE:2027-04-05', /not a date/],
    ['DESCRIPTION:Some day', /no date/],
    ['DTSTART;VALUE=DATE:20270405 | DTEND;VALUE=DATE:20270401', /ends before/],
    ['DTSTART:20270405T090000Z', /no length/],
    ['DTSTART;TZID=Nowhere:20270405T090000 | DURATION:PT1H', /Nowhere, is unknown/],
    ['DTSTART;VALUE=DATE:20270405 | STATUS:CANCELLED', /cancelled/],
    ['DTSTART;VALUE=DATE:20270405 | RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30', /repeat rule/],
    ['DTSTART;VALUE=DATE:20270405 | RRULE:FREQ=DAILY;INTERVAL=2000000000', /repeat rule/],
    ['DTSTART;VALUE=DATE:20270405 | DURATION:P999999999W', /more than a year/],
  ])('skips %s, and says why', (lines, reason) => {
    expect(read(calendar(event(lines)))).toEqual({
      closures: [],
      skipped: [{ name: '清明節', reason: expect.stringMatching(reason) }],
    });
  });

  test('is the same however it was saved', () => {
    const bytes = Buffer.from(CLEAN);
    const insideCharacter = bytes.indexOf('明') + 1;
    const variants = [
      `\uFEFF${CLEAN}`,
      CLEAN.replaceAll('\r\n', '\n'),
      CLEAN.replaceAll('\r\n', '\r'),
      CLEAN.replaceAll('\r\n', '  \r\n\r\n'),
      CLEAN.toLowerCase(),
      Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'),
      Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16(),
      Buffer.concat([bytes.subarray(0, insideCharacter), Buffer.from('\r\n '), bytes.subarray(insideCharacter)]),
    ];
    expect(read(CLEAN).closures).toMatchObject([{ name: '清明節', firstDate: '2027-04-05' }]);
    for (const variant of variants) expect(read(variant)).toEqual(read(CLEAN));
  });

  test('is read on a thread, which is given up when the file would take too long', async () => {
    expect(await readCalendarFile(Buffer.from(CLEAN), SCHOOL)).toEqual(read(CLEAN));

    const daily = Array.from({ length: 2000 }, () => event('DTSTART;VALUE=DATE:20000101 | RRULE:FREQ=DAILY'));
    const slow = readCalendarFile(Buffer.from(calendar(...daily)), SCHOOL);
    expect(await Promise.race([slow, setImmediate('other work goes on')])).toBe('other work goes on');
    await expect(slow).rejects.toThrow(/takes too long/);
  });

  test('is refused, or read, however it is damaged', async () => {
    expect(() => read('Date,Holiday')).toThrow(/not an iCalendar/);
    expect(() => read(CLEAN.slice(0, -20))).toThrow(/damaged/);
    await fc.assert(
      fc.property(fc.nat(CLEAN.length), fc.nat(12), fc.string({ maxLength: 6 }), (at, cut, noise) => {
        try {
          read(CLEAN.slice(0, at) + noise + CLEAN.slice(at + cut));
        } catch (error) {
          expect(error).toBeInstanceOf(Problem);
        }
      }),
      { seed: 852, numRuns: 1000 },
    );
  });
});
