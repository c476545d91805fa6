import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { doubtsAbout, formatPlan, ProblemFileError, problemOf, readProblemFile } from './problem-file.ts';

const request = { id: 'r1', student: 's1', course: '普通話', track: 'HSK 3', waitedDays: 2, marks: ['Monday-7:00 PM'] };
const tutor = { id: 't1', courses: ['普通話'], maxClasses: 2, marks: [] };
const file = { lessonMinutes: 60, minSize: 3, maxSize: 5, requests: [request], tutors: [tutor] };
const text = JSON.stringify(file);
const read = (contents: unknown) => readProblemFile(Buffer.from(JSON.stringify(contents)));

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16 LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['UTF-16 without a byte-order mark', Buffer.from(text, 'utf16le')],
])('reads %s', (_, bytes) => {
  expect(readProblemFile(bytes)).toEqual(file);
});

test.each([
  [
    { requests: [{ ...request, marks: ['Sunday-7:00 PM'] }] },
    /^requests\[0\] \(id "r1"\): marks\[0\] must be .* not "Sunday-7:00 PM"$/,
  ],
  [{ requests: [request, request] }, 'requests[1] (id "r1"): id is already used by entry [0]'],
  [{ requests: [{ ...request, track: undefined }] }, 'requests[0] (id "r1"): track is missing'],
  [{ requests: [{ ...request, waitedDays: -1 }] }, 'waitedDays must be a whole number from 0 to 36500, not -1'],
  [{ requests: [null] }, 'requests[0] must be an object, not null'],
  [{ tutors: [{ ...tutor, maxClasses: '2' }] }, 'tutors[0] (id "t1"): maxClasses must be a whole number'],
  [{ tutors: undefined, Tutors: [tutor] }, '"Tutors" is not a field: write "tutors"'],
  [{ minSize: 6 }, 'minSize (6) is above maxSize (5)'],
  [{ lessonMinutes: 47 }, 'lessonMinutes must be a multiple of 5, not 47'],
  [{ rooms: 'four' }, 'rooms must be a whole number from 0 to 500'],
  [{ room: 4 }, '"room" is not a field: write "rooms"'],
  [{ requests: [{ ...request, ifNeeded: ['Monday'] }] }, 'ifNeeded[0] must be a half hour'],
  [{ requests: Array.from({ length: 12 }, () => 1) }, /\nand 2 more$/],
])('refuses %j', (change, message) => {
  expect(() => read({ ...file, ...change })).toThrow(message);
});

test.each([
  [Buffer.from(''), 'The file is empty'],
  [Buffer.from(text.slice(0, -1)), 'The file is not valid JSON'],
  [Buffer.from('[]'), 'The file must be an object'],
  [Buffer.from('{"track":"é"}', 'latin1'), 'Save it as UTF-8'],
])('explains unreadable file %#', (bytes, message) => {
  expect(() => readProblemFile(bytes)).toThrow(message);
});

test('any other value in a field is read or refused, never a crash', async () => {
  const property = fc.property(
    fc.constantFrom(...Object.keys({ ...file, ...request })),
    fc.jsonValue(),
    (key, value) => {
      try {
        return Boolean(read({ ...file, requests: [{ ...request, [key]: value }], [key]: value }));
      } catch (error) {
        return error instanceof ProblemFileError;
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('classes need a tutor only when the file lists tutors, even none', () => {
  const needsTutor = (tutors: unknown) => problemOf(read({ ...file, tutors })).courses[0]?.needsTutor;
  expect([[tutor], [], undefined].map(needsTutor)).toEqual([true, true, false]);
});

test('names that look alike, and a course without tutors, are pointed out', () => {
  expect(doubtsAbout(read(file))).toEqual([]);
  const requests = [request, { ...request, id: 'r2', course: 'Cantonese', track: 'ｈｓｋ3' }];
  expect(doubtsAbout(read({ ...file, requests }))).toEqual([
    '"HSK 3" and "ｈｓｋ3" count as different tracks',
    'no tutor teaches the course "Cantonese"',
  ]);
});

test('a plan is written with day and time labels', () => {
  const planned = { course: 'm', track: 'a', weekday: 1, startMinute: 1140, tutor: 't1', requests: ['r1'] };
  const figures = { placed: 1, optimal: true, upperBound: 1 };
  expect(JSON.parse(formatPlan({ ...figures, classes: [planned] }))).toEqual({
    ...figures,
    classes: [{ day: 'Monday', time: '7:00 PM', tutor: 't1', requests: ['r1'] }],
  });
});
