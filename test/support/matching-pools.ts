import * as fc from 'fast-check';
import type { MatchRequest, MatchingProblem } from '../../backend/src/availability/matching/index.ts';
import { type Mark, markOf } from '../../backend/src/contract/marks.ts';

export const COURSE = { id: 'mandarin', lessonMinutes: 60, minSize: 3, maxSize: 5, needsTutor: false };

/** Requests r1, r2... of one track, each from a student of its own, with these marks or other fields. */
export function poolOf(
  requests: (Mark[] | Partial<MatchRequest>)[],
  rest: Partial<MatchingProblem> = {},
): MatchingProblem {
  return {
    courses: [COURSE],
    tutors: [],
    requests: requests.map((fields, index) => ({
      id: `r${index + 1}`,
      student: `s${index + 1}`,
      course: COURSE.id,
      track: 'a',
      waitedDays: 0,
      marks: [],
      ...(Array.isArray(fields) ? { marks: fields } : fields),
    })),
    ...rest,
  };
}

// So few half hours that people meet, clash, and run into the end of the grid.
const SLOTS = [
  ...[1110, 1140, 1170, 1200].map((startMinute) => ({ weekday: 1, startMinute })),
  ...[480, 510].map((startMinute) => ({ weekday: 6, startMinute })),
];
const upTo = (max: number, min = 0) => fc.noBias(fc.integer({ min, max }));
const few = <Item>(item: fc.Arbitrary<Item>, maxLength: number, minLength = 0) =>
  fc.noBias(fc.array(item, { minLength, maxLength, size: 'max' }));
const numbered = <Item>(prefix: string, items: Item[]) =>
  items.map((item, index) => ({ ...item, id: prefix + (index + 1) }));
const rarely = <Item>(item: fc.Arbitrary<Item>) =>
  fc.oneof({ arbitrary: fc.constant<Item[]>([]), weight: 3 }, { arbitrary: few(item, 2, 1), weight: 1 });

const slot = fc.constantFrom(...SLOTS);
const period = fc
  .tuple(
    fc.constantFrom(...SLOTS, { weekday: 7, startMinute: 480 }, { weekday: 1, startMinute: 1125 }),
    fc.constantFrom(30, 45, 60, 120),
  )
  .map(([start, minutes]) => ({ ...start, minutes }));
const marks = (least: number) => fc.subarray(SLOTS.map(markOf), { minLength: least });
const course = fc.constantFrom('m', 'm', 'm', 'c');
const track = fc.constantFrom('a', 'a', 'a', 'b');
const rules = fc
  .record({
    lessonMinutes: fc.constantFrom(30, 45, 60, 60, 90),
    minSize: fc.constantFrom(2, 2, 2, 3, 3, 1),
    spare: upTo(2),
    needsTutor: fc.boolean(),
    needsRoom: fc.boolean(),
  })
  .map(({ spare, ...rest }) => ({ ...rest, maxSize: rest.minSize + spare }));

/** Crowded pools that use everything a problem can hold. */
export function pools(mostRequests: number, mostTutors = 2): fc.Arbitrary<MatchingProblem> {
  const student = upTo(mostRequests + 2).map((number) => `s${number}`);
  const someRequests = fc.uniqueArray(
    upTo(mostRequests, 1).map((number) => `r${number}`),
    { minLength: 1, maxLength: 5 },
  );
  const request = fc
    .record({
      student,
      course,
      track,
      waitedDays: upTo(4),
      marks: marks(1),
      spare: fc.oneof(fc.constant<Mark[]>([]), marks(0)),
      family: fc.constantFrom(undefined, 'f1', 'f1', 'f2'),
      siblingsAt: rarely(slot),
      declined: rarely(slot),
    })
    .map(({ spare, ...rest }) => ({ ...rest, ifNeeded: spare.filter((mark) => rest.marks.includes(mark)) }));
  const room = fc.record({ capacity: fc.constantFrom(null, 2, 9), busy: rarely(period) });
  const tutor = fc.record({
    courses: fc.constantFrom(['m', 'c'], ['m'], ['c']),
    maxClasses: fc.constantFrom(1, 1, 2, 0, null),
    marks: marks(2),
    busy: rarely(period),
  });
  const openClass = fc
    .tuple(period, fc.record({ course, track, seats: upTo(2) }), fc.boolean())
    .map(([a, b, meetsTwice]) => ({
      ...a,
      ...b,
      ...(meetsTwice && a.weekday === 1 && { also: [{ weekday: 6, startMinute: 480 }] }),
    }));
  const incumbent = fc
    .tuple(slot, fc.record({ course, track, requests: someRequests, tutor: fc.constantFrom('t1', 't2', null) }))
    .map(([a, b]) => ({ ...a, ...b }));
  return fc.record({
    courses: fc.tuple(rules, rules).map(([m, c]) => [
      { ...m, id: 'm' },
      { ...c, id: 'c' },
    ]),
    requests: few(request, mostRequests, Math.ceil(mostRequests / 2)).map((items) => numbered('r', items)),
    tutors: few(tutor, mostTutors).map((items) => numbered('t', items)),
    rooms: few(room, mostTutors).map((items) => numbered('room', items)),
    busyStudents: few(
      fc.tuple(period, student).map(([when, who]) => ({ ...when, student: who })),
      2,
    ),
    openClasses: few(openClass, 2).map((items) => numbered('o', items)),
    dismissed: rarely(fc.record({ requests: someRequests, openClass: fc.constantFrom(undefined, undefined, 'o1') })),
    incumbents: rarely(incumbent).map((items) => numbered('p', items)),
  });
}
