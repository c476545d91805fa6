import { createRequire } from 'node:module';
import type { Highs } from 'highs';
import { Board } from '../board.ts';
import { sum } from '../collections.ts';
import type { Plan, Problem } from '../problem.ts';
import { classesOf } from './classes.ts';
import { Deadline } from './deadline.ts';
import { Model } from './model.ts';
import { Search } from './search.ts';
import { start } from './start.ts';
import { workshopFor } from './workshop.ts';

/** However small a part is, HiGHS needs a moment for it. */
const LEAST_SHARE = 0.1;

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
export async function plan(problem: Problem, seconds: number, onProgress?: (plan: Plan) => void): Promise<Plan> {
  const deadline = new Deadline(seconds);
  const board = new Board(problem);
  const model = new Model(board);
  const workshop = workshopFor(model.program);
  const searches = model.parts().map((part) => new Search(workshop, part));
  const present = (): Plan => ({
    classes: classesOf(board, model.sittings),
    placed: model.program.score.placed,
    optimal: searches.every(({ isOptimal }) => isOptimal),
    upperBound: sum(searches, ({ upperBound }) => upperBound),
  });
  const report = (): void => onProgress?.(present());

  for (const { part } of searches) start(workshop, part);
  report();

  // Smallest first, so that the time they do not need goes to the large ones.
  let columnsLeft = sum(searches, ({ part }) => part.columns.length);
  for (const search of searches) {
    if (deadline.hasPassed) break;
    const { length } = search.part.columns;
    const share = Math.max(length / columnsLeft, deadline.progress < 0.5 ? LEAST_SHARE : 0);
    search.run(await loadHighs(), deadline.share(share), report);
    columnsLeft -= length;
  }
  return present();
}
