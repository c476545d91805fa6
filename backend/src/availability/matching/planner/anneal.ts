import type { Deadline } from './deadline.ts';
import type { Part } from './graph.ts';
import { Moves } from './moves.ts';
import { compareScores, type Goal, type Score } from './program.ts';
import type { PlanningRun } from './planning-run.ts';

/** Temperatures are in requests placed: at 0.5, a move that loses one is taken about one time in seven. */
const HOT = 0.5;
const COOL = 0.15;
const FROZEN = 0.001;
/** What the longest wait is worth beside one request placed. */
const WAIT_WEIGHT = 0.1;
const MOVES_BETWEEN_CLOCK_READS = 32;

/** Simulated annealing on one part. Each pass ends on the best plan it saw, which is never worse than its first. */
export class Annealer {
  readonly #planning: PlanningRun;
  readonly #part: Part;
  readonly #moves: Moves;
  readonly #dayWeight: number;

  constructor(planning: PlanningRun, part: Part) {
    this.#planning = planning;
    this.#part = part;
    this.#moves = new Moves(planning, part);
    const longestWait = part.candidates.reduce((most, { request }) => Math.max(most, request.waitedDays), 1);
    this.#dayWeight = WAIT_WEIGHT / longestWait;
  }

  /** Looks for a plan that places more, and stops early if it reaches `room` more. */
  explore(moves: number, deadline: Deadline, room: number): void {
    const enough = this.#planning.working.program.score.placed + room;
    this.#pass(moves, deadline, (progress) => HOT * (COOL / HOT) ** progress, enough);
  }

  /** Looks for better tie-breaks, and ends by taking only moves that lose nothing at all. */
  polish(moves: number, deadline: Deadline): void {
    this.#pass(moves * 0.7, deadline.share(0.7), (progress) => COOL * (FROZEN / COOL) ** progress);
    this.#pass(moves * 0.3, deadline, () => 0);
  }

  #pass(moves: number, deadline: Deadline, temperatureAt: (progress: number) => number, enough = Infinity): void {
    const { working } = this.#planning;
    const { program } = working;
    let best = { ...program.score };
    program.save();
    for (let made = 0; made < moves && best.placed < enough && !deadline.hasPassed; made += MOVES_BETWEEN_CLOCK_READS) {
      const temperature = temperatureAt(Math.max(made / moves, deadline.progress));
      for (let step = 0; step < MOVES_BETWEEN_CLOCK_READS; step++) {
        const before = { ...program.score };
        if (!this.#moves.tryOne() || !program.isFeasible || !this.#accepts(before, program.score, temperature)) {
          working.rollBack();
          continue;
        }
        working.commit();
        if (compareScores(program.score, best) <= 0) continue;
        best = { ...program.score };
        program.save();
      }
    }
    working.load(this.#part, (column) => program.column(column).saved);
    working.commit();
  }

  #accepts(before: Score, after: Score, temperature: number): boolean {
    if (temperature === 0) return compareScores(after, before) >= 0;
    const change = (goal: Goal): number => after[goal] - before[goal];
    const gain = change('placed') + this.#dayWeight * change('waited');
    // The lesser goals pull equally at every temperature: fuller classes leave tutors free for someone else.
    const pull =
      change('fewIfNeeded') +
      change('together') +
      2 * change('fewClasses') +
      (change('filledSeats') + change('unchanged')) / 4;
    return gain / temperature + pull >= Math.log(this.#planning.random.next());
  }
}
