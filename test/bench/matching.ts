// Plans generated pools and prints what was placed, beside a greedy planner and the upper bound.
// Usage: node test/bench/matching.ts [NAME...]
import { groupFrom, tutorFor } from '../../backend/src/availability/matching/groups.ts';
import {
  Board,
  violationsOfPlan,
  planInWorker,
  type MatchingProblem,
} from '../../backend/src/availability/matching/index.ts';
import { generateProblem, type Recipe } from './matching-problems.ts';

const RECIPES: Record<string, Recipe> = {
  'new-school': { requests: 100, tutors: 5 },
  'no-tutors': { requests: 150, tutors: 0, maxSize: 8 },
  'term-start': { requests: 300, tutors: 10 },
  'long-lessons': { requests: 400, tutors: 14, lessonMinutes: 90, minSize: 4, maxSize: 8 },
  'two-courses': { requests: 500, tutors: 18, twoRequests: 0.6 },
  'few-tutors': { requests: 600, tutors: 10 },
  'busy-school': { requests: 600, tutors: 20 },
  'large-school': { requests: 3000, tutors: 70 },
  chain: { requests: 10_000, tutors: 260, maxSize: 6 },
};

/** What a careful person would do: open the biggest class still possible, again and again. */
function placedByGreedy(problem: MatchingProblem): number {
  const board = new Board(problem);
  const starts = board.cohorts.flatMap((cohort) =>
    board.gatherings(cohort.requests, cohort.course).map((gathering) => ({ ...cohort, ...gathering })),
  );
  for (let size = Math.max(...problem.courses.map(({ maxSize }) => maxSize)); size > 0; size--) {
    for (const { course, track, period, requests } of starts) {
      while (size >= course.minSize && size <= course.maxSize) {
        const free = requests.filter((request) => !board.placed.has(request.id) && board.suits(request, period));
        const group = groupFrom(board, free, size);
        const tutor = group.length === size ? tutorFor(board, course, period) : undefined;
        if (tutor === undefined) break;
        board.add({ ...period, course: course.id, track, tutor, requests: group.map(({ id }) => id) });
      }
    }
  }
  return board.placed.size;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(RECIPES);
const rows: Record<string, object> = {};
for (const name of names) {
  const recipe = RECIPES[name];
  if (!recipe) throw new Error(`No problem is called ${name}. Choose from ${Object.keys(RECIPES).join(', ')}.`);
  const problem = generateProblem(recipe);
  const began = performance.now();
  const { classes, placed, upperBound, optimal } = await planInWorker(problem);
  const seconds = Math.round((performance.now() - began) / 100) / 10;
  const [fault] = violationsOfPlan(problem, classes);
  if (fault) throw new Error(`The plan for ${name} is invalid: ${JSON.stringify(fault)}`);
  rows[name] = { requests: recipe.requests, greedy: placedByGreedy(problem), placed, upperBound, optimal, seconds };
}
console.table(rows);
console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
