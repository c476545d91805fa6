import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAYS, timeLabel } from '../../contract/week.ts';
import { GRID_MINUTES } from '../../../../test/support/default-grid.ts';
import { DAY, HOUR, MINUTE } from '../../platform/clock.ts';
import { addDays } from '../../platform/school-time.ts';
import { meetingsAt } from '../catalog/meetings.ts';
import { MAKE_UP, newLesson, planLessons, type PlannedLesson, type Timetable } from './plan-lessons.ts';

const SEEDED = { seed: 852, numRuns: 120 };
const START = '2027-01-01';
/** No daylight saving; both hemispheres; a shift of half an hour; a shift at midnight; beyond the date line. */
const ZONES = [
  'Asia/Hong_Kong',
  'Europe/London',
  'America/New_York',
  'Australia/Lord_Howe',
  'America/Santiago',
  'Pacific/Kiritimati',
];

const instant = fc.nat(365 * 48).map((halfHours) => new Date(Date.parse(START) + halfHours * 30 * MINUTE));
const patterns = fc
  .record({
    slots: fc.uniqueArray(
      fc.record({ weekday: fc.integer({ min: 1, max: 7 }), startMinute: fc.constantFrom(...GRID_MINUTES, 1035) }),
      { minLength: 1, maxLength: 3, selector: ({ weekday }) => weekday },
    ),
    roomId: fc.constantFrom(null, 'room'),
    lessonMinutes: fc.constantFrom(30, 60, 180),
    tutorId: fc.constantFrom(null, 'a', 'b'),
    first: fc.option(fc.nat(300), { freq: 2 }),
    length: fc.option(fc.nat(360), { freq: 2 }),
  })
  .map(({ first, length, slots, ...rest }) => ({
    ...rest,
    meetings: meetingsAt(slots),
    classId: 'class',
    isActive: true,
    firstDate: first === null ? null : addDays(START, first),
    lastDate: length === null ? null : addDays(START, (first ?? 0) + length),
  }));
const closures = fc
  .array(fc.tuple(instant, fc.integer({ min: 1, max: 700 }), fc.boolean(), fc.boolean()), { maxLength: 6 })
  .map((spans) =>
    spans.map(([startsAt, hours, isOptedOut, sparesOnline], index) => ({
      id: `closure ${index}`,
      name: 'Closed',
      startsAt,
      endsAt: new Date(+startsAt + hours * HOUR),
      sparesOnline,
      optedOutClassIds: isOptedOut ? ['class'] : [],
    })),
  );
const timetables = fc.record(
  { pattern: patterns, closures, now: instant, timeZone: fc.constantFrom(...ZONES) },
  { noNullPrototype: true },
);

const occasionOf = ({ week, meeting }) => `${week} ${meeting}`;
const overlap = (one, other) => one.startsAt < other.endsAt && other.startsAt < one.endsAt;

function planned(timetable: Timetable, lessons: PlannedLesson[] = []) {
  const byId = new Map(lessons.map((lesson) => [lesson.id, lesson]));
  for (const { after } of planLessons(timetable, lessons)) byId.set(after.id, after);
  return [...byId.values()].toSorted((one, other) => +one.startsAt - +other.startsAt);
}

/** Read with Intl, which shares no code with the planner's conversions. */
const readers = new Map(
  ZONES.map((timeZone) => {
    const date = new Intl.DateTimeFormat('sv', { timeZone });
    const slot = new Intl.DateTimeFormat('en-US', { timeZone, weekday: 'long', hour: 'numeric', minute: '2-digit' });
    return [timeZone, (at: Date) => ({ date: date.format(at), slot: slot.format(at).replace(/\s/g, ' ') })];
  }),
);

describe('the lesson planner', () => {
  test("puts a lesson for each meeting in every week of the class's dates, at its time on the school's clock", async () => {
    await fc.assert(
      fc.property(timetables, (timetable) => {
        const { pattern, now, timeZone } = timetable;
        const read = readers.get(timeZone)!;
        const lessons = planned(timetable);
        for (const { startsAt, endsAt, meeting } of lessons) {
          const { weekday, startMinute } = pattern.meetings.find(({ key }) => key === meeting);
          expect(read(startsAt).slot).toBe(`${DAYS[weekday - 1]} ${timeLabel(startMinute)}`);
          expect(+endsAt - +startsAt).toBe(pattern.lessonMinutes * MINUTE);
          expect(startsAt > now).toBe(true);
        }
        const today = read(now).date;
        const from = [addDays(today, 1), pattern.firstDate ?? ''].toSorted()[1];
        const dates = lessons.map(({ startsAt }) => read(startsAt).date).filter((date) => date !== today);
        const expected = Array.from({ length: 400 }, (_, days) => addDays(from, days)).filter(
          (date) =>
            pattern.meetings.some(({ weekday }) => new Date(date).getUTCDay() === weekday % 7) &&
            date <= (pattern.lastDate ?? date),
        );
        expect(dates).toEqual(
          expected.slice(0, pattern.lastDate ? undefined : Math.max(12 * pattern.meetings.length, dates.length)),
        );
      }),
      SEEDED,
    );
  });

  test('cancels exactly the lessons in a closure, and brings the same ones back without it', async () => {
    await fc.assert(
      fc.property(timetables, (timetable) => {
        const open = planned({ ...timetable, closures: [] });
        const closed = planned(timetable, open);
        const binding = timetable.closures.filter(
          ({ optedOutClassIds, sparesOnline }) =>
            optedOutClassIds.length === 0 && (timetable.pattern.roomId || !sparesOnline),
        );
        expect(closed.map(({ cancelledBy }) => cancelledBy)).toEqual(
          open.map((lesson) => (binding.some((closure) => overlap(closure, lesson)) ? 'closure' : null)),
        );
        expect(planned({ ...timetable, closures: [] }, closed)).toEqual(open);
      }),
      SEEDED,
    );
  });

  test('after any edit keeps the past, never doubles a week, and has nothing more to do', async () => {
    await fc.assert(
      fc.property(
        timetables,
        fc.array(fc.tuple(patterns, fc.nat(240), fc.boolean()), { maxLength: 3 }),
        (first, edits) => {
          let [timetable, lessons] = [first, planned(first)];
          for (const [pattern, hours, isActive] of edits) {
            timetable = {
              ...timetable,
              pattern: { ...pattern, isActive },
              now: new Date(+timetable.now + hours * HOUR),
            };
            const { now } = timetable;
            const past = lessons.filter(({ startsAt, cancelledBy }) => startsAt <= now && cancelledBy !== 'timetable');
            lessons = planned(timetable, lessons);
            expect(lessons).toEqual(expect.arrayContaining(past));
            expect(new Set(lessons.map(occasionOf)).size).toBe(lessons.length);

            const owed = planned(timetable).filter((lesson) => !past.map(occasionOf).includes(occasionOf(lesson)));
            const coming = lessons.filter(({ startsAt, cancelledBy }) => startsAt > now && cancelledBy !== 'timetable');
            expect(coming.slice(0, isActive ? owed.length : undefined)).toEqual(
              owed.map((lesson) => ({ ...lesson, id: expect.any(String) })),
            );
          }
          expect(planLessons(timetable, lessons)).toEqual([]);
        },
      ),
      SEEDED,
    );
  });

  test('leaves a move, a substitute, another room, a cancellation and a make-up alone when the class changes', async () => {
    await fc.assert(
      fc.property(timetables, patterns, (given, other) => {
        const unbounded = { firstDate: null, lastDate: null };
        const timetable = { ...given, closures: [], pattern: { ...given.pattern, ...unbounded } };
        const [first, moved, covered, cancelled, ...rest] = planned(timetable);
        const span = { startsAt: new Date(+moved.startsAt + DAY + MINUTE), endsAt: new Date(+moved.endsAt + DAY) };
        const byHand: PlannedLesson[] = [
          { ...moved, ...span, movedFrom: moved.startsAt },
          { ...covered, tutorId: 'cover', hasSubstitute: true, roomId: 'hall', hasOwnRoom: true },
          { ...cancelled, cancelledBy: 'staff' },
          newLesson(timetable.pattern, MAKE_UP, span),
        ];
        const meetings = given.pattern.meetings.map((meeting) => ({
          ...meeting,
          startMinute: other.meetings[0].startMinute,
        }));
        const after = planned({ ...timetable, pattern: { ...other, ...unbounded, meetings } }, [
          first,
          ...byHand,
          ...rest,
        ]);
        expect(byHand.map(({ id }) => after.find((lesson) => lesson.id === id))).toMatchObject([
          { ...span, tutorId: other.tutorId, cancelledBy: null },
          { tutorId: 'cover', roomId: 'hall' },
          { cancelledBy: 'staff' },
          { ...span, cancelledBy: null },
        ]);
      }),
      SEEDED,
    );
  });
});
