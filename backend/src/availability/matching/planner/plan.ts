import { createRequire } from 'node:module';
import type { Highs } from 'highs';
import { Board } from '../board.ts';
import { sum } from '../collections.ts';
import type { Plan, MatchingProblem } from '../problem.ts';
import { classesOf } from './classes.ts';
import { Deadline } from './deadline.ts';
import { Model } from './model.ts';
import { Search } from './search.ts';
import { start } from './start.ts';
import { planningRunFor } from './planning-run.ts';

/** However small a part is, HiGHS needs a moment for it. */
const LEAST_SHARE = 0.1;
const MANY_PARTS = 20;

let loading: Promise<Highs> | undefined;

function loadHighs(): Promise<Highs> {
  // Required, not imported: the package's typings describe its CommonJS build.
  const load: () => Promise<Highs> = createRequire(import.meta.url)('highs');
  return (loading ??= load());
}

/**
 * The best plan that can be found in about `seconds`. It blocks its thread, so servers call `planInWorker`.
 * `onProgress` hears of valid plans along the way, each at least as good as the last.
 */
export async function plan(
  problem: MatchingProblem,
  seconds: number,
  onProgress?: (plan: Plan) => void,
): Promise<Plan> {
  const deadline = new Deadline(seconds);
  const board = new Board(problem);
  const model = new Model(board);
  const planning = planningRunFor(model.program);
  const searches = model.parts().map((part) => new Search(planning, part));
  const columns = sum(searches, ({ part }) => part.columns.length);
  const present = (): Plan => ({
    classes: classesOf(board, model.sittings),
    placed: model.program.score.placed,
    optimal: searches.every(({ isOptimal }) => isOptimal),
    upperBound: sum(searches, ({ upperBound }) => upperBound),
  });
  const report = (): void => onProgress?.(present());

  for (const { part } of searches) start(planning, part);
  report();

  if (searches.length > MANY_PARTS) {
    for (const [search, turn] of turns(searches, deadline.share(0.4), 0)) search.skim(turn);
    report();
  }
  for (const [search, turn] of turns(searches, deadline, LEAST_SHARE)) {
    // Writing out the whole plan is not worth it for each of many short turns.
    search.run(await loadHighs(), turn, search.part.columns.length * MANY_PARTS > columns ? report : () => {});
  }
  return present();
}

/** Shares the time by size. The smallest parts come first, so that what they leave goes to the large ones. */
function* turns(searches: Search[], deadline: Deadline, leastShare: number): Generator<[Search, Deadline]> {
  let columnsLeft = sum(searches, ({ part }) => part.columns.length);
  for (const search of searches) {
    if (deadline.hasPassed) return;
    const { length } = search.part.columns;
    yield [search, deadline.share(Math.max(length / columnsLeft, deadline.progress < 0.5 ? leastShare : 0))];
    columnsLeft -= length;
  }
}
