import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generateProblem } from '../../../../../test/bench/matching-problems.ts';
import { bestScore, isValid, scoreOf } from '../../../../../test/support/matching-oracle.ts';
import { COURSE, poolOf, pools } from '../../../../../test/support/matching-pools.ts';
import { Board } from '../board.ts';
import type { Plan, MatchingProblem } from '../problem.ts';
import { Annealer } from './anneal.ts';
import { classesOf } from './classes.ts';
import { Deadline } from './deadline.ts';
import { Model } from './model.ts';
import { plan } from './plan.ts';
import { start } from './start.ts';
import { planningRunFor } from './planning-run.ts';

const AMPLE_SECONDS = 600;
const [MONDAY, WEDNESDAY] = ['Monday-4:00 PM', 'Wednesday-4:00 PM'];
const solve = (problem: MatchingProblem) => plan(problem, AMPLE_SECONDS);
const groupsOf = ({ classes }: Plan) => classes.map(({ requests }) => requests.toSorted());
const withIncumbents = (problem: MatchingProblem, { classes }: Plan) => ({
  ...problem,
  incumbents: classes.map((planned, index) => ({ ...planned, id: `p${index + 1}` })),
});

function annealed(problem: MatchingProblem, moves: number) {
  const board = new Board(problem);
  const model = new Model(board);
  const planning = planningRunFor(model.program);
  for (const part of model.parts()) {
    start(planning, part);
    const annealer = new Annealer(planning, part);
    annealer.explore(moves, new Deadline(AMPLE_SECONDS), Infinity);
    annealer.polish(moves, new Deadline(AMPLE_SECONDS));
  }
  return classesOf(board, model.sittings);
}

describe('any pool', { timeout: 120_000 }, () => {
  test('gets a valid plan that equals brute force in every objective, and is known to', async () => {
    const property = fc.asyncProperty(pools(7), async (problem) => {
      const { classes, ...figures } = await solve(problem);
      const best = bestScore(problem);
      expect(isValid(problem, classes)).toBe(true);
      expect(scoreOf(problem, classes)).toEqual(best);
      expect(figures).toEqual({ placed: best[0], upperBound: best[0], optimal: true });
    });
    await fc.assert(property, { seed: 1, numRuns: 250 });
  });

  test('gets as many placed by annealing alone as by brute force', async () => {
    const property = fc.property(pools(6), (problem) => {
      expect(annealed(problem, 1000).flatMap(({ requests }) => requests)).toHaveLength(bestScore(problem)[0]!);
    });
    await fc.assert(property, { seed: 2, numRuns: 80 });
  });

  test('stays valid through annealing when it is too large for brute force', async () => {
    const property = fc.property(pools(60, 8), (problem) => isValid(problem, annealed(problem, 300)));
    await fc.assert(property, { seed: 3, numRuns: 60 });
  });

  test('keeps every proposal, with its tutor and room, when nothing has changed', async () => {
    const property = fc.asyncProperty(pools(14, 3), async (problem) => {
      const again = withIncumbents(problem, await solve(problem));
      const { classes } = await solve({ ...again, requests: again.requests.toReversed() });
      expect(classes).toHaveLength(again.incumbents.length);
      for (const { id, requests, tutor, room } of again.incumbents) {
        const kept = classes.find(({ incumbent }) => incumbent === id);
        expect([kept?.requests.toSorted(), kept?.tutor, kept?.room]).toEqual([requests.toSorted(), tutor, room]);
      }
    });
    await fc.assert(property, { seed: 4, numRuns: 50 });
  });

  test.each([0, 1])('reports only valid plans that never get worse, given %d s', async (seconds) => {
    const problem = generateProblem({ requests: 400, tutors: 8, twoRequests: 0.4, lessonMinutes: 90 });
    const plans: Plan[] = [];
    plans.push(await plan(problem, seconds, (latest) => plans.push(latest)));
    for (const [index, { classes, placed, upperBound }] of plans.entries()) {
      expect(isValid(problem, classes)).toBe(true);
      expect(placed).toBe(scoreOf(problem, classes)[0]);
      expect(placed).toBeGreaterThanOrEqual(plans[index - 1]?.placed ?? 1);
      expect(upperBound).toBeGreaterThanOrEqual(plans.at(-1)!.placed);
    }
    expect(plans[0]?.optimal).toBe(false);
  });
});

describe('forming classes', { timeout: 60_000 }, () => {
  test('two for Monday, two for Wednesday and two for both make two classes of three', async () => {
    const both = [MONDAY, WEDNESDAY];
    const { classes } = await solve(poolOf([[MONDAY], [MONDAY], [WEDNESDAY], [WEDNESDAY], both, both]));
    expect(classes.map(({ weekday, requests }) => [weekday, requests.length])).toEqual([
      [1, 3],
      [3, 3],
    ]);
  });

  test.each([[['hsk:1:adult', 'hsk:5:adult', 'exam:IB HL:Year 1']], [['hsk:2:adult', 'hsk:2:adult', 'hsk:2:primary']]])(
    '%j at one hour make no class',
    async (tracks) => {
      expect(await solve(poolOf(tracks.map((track) => ({ track, marks: [MONDAY] }))))).toMatchObject({ classes: [] });
    },
  );

  test('three who mark only 8:00 PM get a class at 8:00 PM', async () => {
    const late = ['Friday-8:00 PM'];
    expect((await solve(poolOf([late, late, late]))).classes).toMatchObject([{ weekday: 5, startMinute: 20 * 60 }]);
  });

  test('free seats are filled before a class is opened', async () => {
    const both = [MONDAY, WEDNESDAY];
    const open = { id: 'o1', course: COURSE.id, track: 'a', weekday: 3, startMinute: 960, minutes: 60, seats: 3 };
    const { classes } = await solve(poolOf([both, both, both], { openClasses: [open] }));
    expect(classes).toMatchObject([{ openClass: 'o1', requests: ['r1', 'r2', 'r3'] }]);
  });

  test('a proposal keeps its identity and time when a newcomer joins it', async () => {
    const both = [MONDAY, WEDNESDAY];
    for (const weekday of [1, 3]) {
      const proposed = { course: COURSE.id, track: 'a', weekday, startMinute: 960, tutor: null };
      const incumbents = [{ ...proposed, id: 'p1', requests: ['r1', 'r2', 'r3'] }];
      const { classes } = await solve(poolOf([both, both, both, both], { incumbents }));
      expect(classes).toEqual([{ ...proposed, incumbent: 'p1', requests: ['r1', 'r2', 'r3', 'r4'] }]);
    }
  });

  test('a dismissed group stays away at every time, until a newcomer arrives', async () => {
    const both = [MONDAY, WEDNESDAY];
    const dismissed = [{ requests: ['r1', 'r2', 'r3'] }];
    expect(groupsOf(await solve(poolOf([both, both, both], { dismissed })))).toEqual([]);
    expect(groupsOf(await solve(poolOf([both, both, both, both], { dismissed })))).toEqual([['r1', 'r2', 'r3', 'r4']]);
  });

  test('one room takes one class at a time, and a class leaves a small room for a larger one that is free', async () => {
    const courses = [{ ...COURSE, needsRoom: true }];
    const twoLevels = ['a', 'a', 'a', 'b', 'b', 'b', 'b'].map((track) => ({ track, marks: [MONDAY] }));
    expect((await solve(poolOf(twoLevels, { courses, rooms: [{ id: 'only' }] }))).classes).toMatchObject([
      { track: 'b', room: 'only' },
    ]);
    const rooms = [2, 6, 3].map((capacity) => ({ id: `for ${capacity}`, capacity }));
    expect((await solve(poolOf(twoLevels.slice(0, 3), { courses, rooms }))).classes).toMatchObject([{ room: 'for 6' }]);
  });

  test('spare marks count for more than siblings, and both for less than a seat', async () => {
    const both = [MONDAY, WEDNESDAY];
    const daysOf = async (first: object, others = both) => {
      const onMonday = { track: 'b', marks: [MONDAY] };
      const { classes } = await solve(
        poolOf([
          { marks: both, family: 'f', ...first },
          others,
          both,
          { ...onMonday, family: 'f' },
          onMonday,
          onMonday,
        ]),
      );
      return classes.find(({ track }) => track === 'a')?.weekday;
    };
    expect(await daysOf({})).toBe(1);
    expect(await daysOf({ ifNeeded: [MONDAY] })).toBe(3);
    expect(await daysOf({ ifNeeded: [MONDAY] }, [MONDAY])).toBe(1);
    expect(await daysOf({}, [WEDNESDAY])).toBe(3);
  });

  test('a course that needs no tutor is given a free one, and runs without one too', async () => {
    const tutors = [{ id: 't1', courses: [COURSE.id], maxClasses: null, marks: [MONDAY] }];
    const requests = [MONDAY, MONDAY, MONDAY, WEDNESDAY, WEDNESDAY, WEDNESDAY].map((mark) => [mark]);
    expect((await solve(poolOf(requests, { tutors }))).classes.map(({ tutor }) => tutor)).toEqual(['t1', null]);
  });
});
