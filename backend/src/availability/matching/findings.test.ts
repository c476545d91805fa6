import * as fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { APPLICANT, follow, withMarks } from '../../../../test/support/matching-hints.ts';
import * as oracle from '../../../../test/support/matching-oracle.ts';
import { COURSE, poolOf, pools } from '../../../../test/support/matching-pools.ts';
import { parseMark } from '../../contract/marks.ts';
import {
  alternativesFor,
  Board,
  violationsOfClass,
  violationsOfPlan,
  type MatchRequest,
  nearMisses,
  optionsFor,
  type PlannedClass,
  type MatchingProblem,
  type Reason,
  reasonsFor,
} from './index.ts';
import { plan } from './planner/plan.ts';

const { classesFor, courseOf, isValid, membersOf, sameSlot, sameTrack } = oracle;
const HELP = { neighboursOf: (track: string) => [track === 'a' ? 'b' : 'a'], applicants: [APPLICANT] };

interface Solved {
  problem: MatchingProblem;
  classes: PlannedClass[];
  board: Board;
  waiting: MatchRequest[];
}
const solved: Solved[] = [];

async function solve(problem: MatchingProblem): Promise<Solved> {
  const { classes } = await plan(problem, 600);
  const waiting = problem.requests.filter(({ id }) => !classes.some(({ requests }) => requests.includes(id)));
  return { problem, classes, board: new Board(problem, classes), waiting };
}

/** Whether the request can be seated, in a class of waiting requests or a planned one, without unseating anybody. */
function canBeSeated({ problem, classes, waiting }: Omit<Solved, 'board'>, request: MatchRequest) {
  const added = classesFor(
    problem,
    request,
    waiting.filter(({ id }) => id !== request.id),
  ).map((one) => [...classes, one]);
  const joined = classes.map((one, index) => classes.with(index, { ...one, requests: [...one.requests, request.id] }));
  return [...added, ...joined].some((changed) => isValid(problem, changed));
}

beforeAll(async () => {
  for (const problem of await fc.sample(pools(9), { seed: 5, numRuns: 300 })) solved.push(await solve(problem));
}, 120_000);

describe('violations', { timeout: 60_000 }, () => {
  test('are found in exactly the plans that break a rule', () => {
    for (const { problem, classes, waiting } of solved.slice(0, 100)) {
      expect(violationsOfPlan(problem, classes)).toEqual([]);
      const [, ...kept] = classes;
      const others = [...waiting, ...problem.requests].slice(1, 4);
      for (const draft of classesFor(problem, problem.requests[0]!, others)) {
        expect(violationsOfPlan(problem, [...kept, draft]).length === 0).toBe(isValid(problem, [...kept, draft]));
      }
    }
  });

  test('name who is at fault, and why', () => {
    const marks = ['Monday-4:00 PM'];
    const slot = { weekday: 1, startMinute: 960 };
    const problem = poolOf([{ marks, declined: [slot] }, { marks, track: 'b' }, [], marks], {
      tutors: [{ id: 't1', courses: ['cantonese'], maxClasses: 0, marks }],
      busyStudents: [{ student: 's4', weekday: 1, startMinute: 900, minutes: 75 }],
    });
    const draft = {
      ...slot,
      course: COURSE.id,
      track: 'a',
      tutor: 't1',
      requests: ['r1', 'r2', 'r3', 'r4', 'r4', 'r9'],
    };
    expect(violationsOfClass(new Board(problem), draft)).toEqual([
      { kind: 'too_large', limit: 5 },
      { kind: 'wrong_course', tutor: 't1' },
      { kind: 'tutor_overloaded', tutor: 't1' },
      { kind: 'declined', request: 'r1' },
      { kind: 'wrong_track', request: 'r2' },
      { kind: 'student_not_free', request: 'r3' },
      { kind: 'student_clash', request: 'r4' },
      { kind: 'placed_twice', request: 'r4' },
      { kind: 'unknown_request', request: 'r9' },
    ]);
  });
});

test('alternatives are all the other times and tutors that work', { timeout: 60_000 }, () => {
  for (const { problem, classes, board } of solved.slice(0, 100)) {
    for (const [index, planned] of classes.entries()) {
      if (planned.openClass) continue;
      const rooms = [null, ...problem.rooms!.map(({ id }) => id)];
      const works = (change: object) =>
        rooms.some((room) => isValid(problem, classes.with(index, { ...planned, room, ...change })));
      const tutorsAt = (slot: object) =>
        problem.tutors.map(({ id }) => id).filter((tutor) => works({ ...slot, tutor }));
      const times = membersOf(problem, planned)[0]!
        .marks.map((mark) => ({ ...parseMark(mark)!, tutors: tutorsAt(parseMark(mark)!) }))
        .filter((time) => !sameSlot(time, planned) && (time.tutors.length > 0 || works({ ...time, tutor: null })));
      expect(alternativesFor(board, planned)).toEqual({
        times,
        tutors: tutorsAt({}).filter((id) => id !== planned.tutor),
      });
    }
  }
});

describe('reasons', { timeout: 60_000 }, () => {
  const students = (requests: readonly MatchRequest[]) => new Set(requests.map(({ student }) => student)).size;
  /** With a room to spare and, unless `needs` say otherwise, no need of a tutor. */
  const givenEnough = (problem: MatchingProblem, needs: object = { needsTutor: false }) => ({
    ...problem,
    rooms: [...problem.rooms!, { id: 'spare' }],
    courses: problem.courses.map((course) => ({ ...course, ...needs })),
  });
  const sharedPeriods = ({ problem, waiting }: Solved, request: MatchRequest) =>
    request.marks
      .map((mark) => ({ ...parseMark(mark)!, minutes: courseOf(problem, request).lessonMinutes }))
      .filter((period) => oracle.wants(request, period))
      .filter(
        (period) =>
          students(waiting.filter((one) => sameTrack(one, request) && oracle.wants(one, period))) >=
          courseOf(problem, request).minSize,
      );
  const wantedClasses = ({ problem, classes }: Solved, request: MatchRequest) =>
    classes.filter((one) => sameTrack(one, request) && oracle.wants(request, oracle.periodOf(problem, one)));

  const IS_TRUE: Record<Reason, (state: Solved, request: MatchRequest) => boolean> = {
    ready: canBeSeated,
    too_few: ({ problem }, request) =>
      students(problem.requests.filter((one) => sameTrack(one, request))) < courseOf(problem, request).minSize,
    no_shared_hour: (state, request) => sharedPeriods(state, request).length === 0,
    declined: (_, request) => request.declined!.length > 0,
    classmate_declined: ({ problem, waiting }, request) =>
      waiting.some(
        (one) =>
          one !== request &&
          sameTrack(one, request) &&
          one.declined?.some((slot) =>
            oracle.wants(request, { ...slot, minutes: courseOf(problem, one).lessonMinutes }),
          ),
      ),
    no_tutor: (state, request) => canBeSeated({ ...state, problem: givenEnough(state.problem) }, request),
    no_room: (state, request) =>
      !canBeSeated(state, request) && canBeSeated({ ...state, problem: givenEnough(state.problem, {}) }, request),
    dismissed: (state, request) =>
      state.problem.dismissed!.some(({ requests }) => requests.includes(request.id)) &&
      (wantedClasses(state, request).length > 0 ||
        state.problem.openClasses!.some(
          (open) => state.board.isKeptOut(request, open) && oracle.wants(request, open),
        ) ||
        canBeSeated({ ...state, problem: { ...givenEnough(state.problem), dismissed: [] } }, request)),
    seats_taken: (state, request) =>
      wantedClasses(state, request).some((one) =>
        membersOf(state.problem, one).every(({ waitedDays }) => waitedDays >= request.waitedDays),
      ),
    clash: (state, request) => {
      const strangers = state.problem.requests.map((one) => ({ ...one, student: one.id }));
      const problem = { ...givenEnough(state.problem), requests: strangers, dismissed: [] };
      return wantedClasses(state, request).length > 0 || canBeSeated({ ...state, problem }, request);
    },
  };

  test('every unplaced request has one, and it is true', () => {
    const seen = new Set<Reason>();
    for (const state of solved) {
      const reasons = reasonsFor(state.board);
      expect(reasons.size).toBe(state.waiting.length);
      for (const request of state.waiting) {
        const reason = reasons.get(request.id)!;
        expect(IS_TRUE[reason](state, request), `${request.id} ${reason} ${JSON.stringify(state.problem)}`).toBe(true);
        seen.add(reason);
      }
    }
    expect(seen).toEqual(new Set(Object.keys(IS_TRUE).filter((reason) => reason !== 'ready')));
  });

  test('before any plan, exactly those who could be seated are ready', () => {
    for (const { problem } of solved.slice(0, 100)) {
      const reasons = reasonsFor(new Board(problem));
      const unplanned = { problem, classes: [], waiting: [...problem.requests] };
      for (const one of problem.requests) expect(reasons.get(one.id) === 'ready').toBe(canBeSeated(unplanned, one));
    }
  });
});

describe('hints', { timeout: 120_000 }, () => {
  test('following a near miss forms the class it promises', async () => {
    const seen = new Map<string, number>();
    for (const state of solved) {
      const misses = nearMisses(state.board, HELP);
      const gains = misses.map(({ requests }) => requests.length);
      expect(gains).toEqual(gains.toSorted((a, b) => b - a));
      for (const miss of misses) {
        const [problem, promised] = follow(state.problem, state.classes, miss);
        expect(isValid(problem, promised), JSON.stringify([miss, state.problem])).toBe(true);
        seen.set(miss.kind, (seen.get(miss.kind) ?? 0) + 1);
        if (seen.get(miss.kind)! > 5) continue;
        expect((await plan(problem, 600)).placed).toBeGreaterThanOrEqual(
          state.board.placed.size + miss.requests.length,
        );
      }
    }
    expect(seen.size).toBe(7);
  });

  test('adding the marks of an option seats the student', () => {
    const seen = { extraTimes: 0, openClasses: 0 };
    for (const state of solved) {
      for (const { id } of state.waiting) {
        const { extraTimes, openClasses } = optionsFor(state.board, id);
        for (const { marks } of [...extraTimes, ...openClasses]) {
          const problem = withMarks(state.problem, id, marks);
          expect(canBeSeated({ ...state, problem }, membersOf(problem, { requests: [id] })[0]!)).toBe(true);
        }
        seen.extraTimes += extraTimes.length;
        seen.openClasses += openClasses.length;
      }
    }
    expect(Math.min(seen.extraTimes, seen.openClasses)).toBeGreaterThan(20);
  });

  test('three who overlap only in pairs get no class, and a hint that one is 30 minutes off', async () => {
    const [four, half, five] = ['Monday-4:00 PM', 'Monday-4:30 PM', 'Monday-5:00 PM'];
    const { classes, board } = await solve(
      poolOf([
        [four, half],
        [four, half, five],
        [half, five],
      ]),
    );
    expect(classes).toEqual([]);
    expect(new Set(reasonsFor(board).values())).toEqual(new Set(['no_shared_hour']));
    expect(nearMisses(board)[0]).toMatchObject({
      kind: 'half_hour_off',
      request: 'r3',
      marks: [four],
      startMinute: 960,
    });
    expect(optionsFor(board, 'r1').extraTimes).toEqual([{ weekday: 1, startMinute: 990, marks: [five], others: 2 }]);
  });
});
