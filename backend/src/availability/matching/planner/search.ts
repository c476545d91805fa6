import type { Highs } from 'highs';
import { Annealer } from './anneal.ts';
import type { Deadline } from './deadline.ts';
import type { Part } from './graph.ts';
import { compareScores, type Goal, GOALS } from './program.ts';
import { Solver } from './solver.ts';
import type { PlanningRun } from './planning-run.ts';

const SKIM_MOVES_PER_SITTING = 25;
const FIRST_MOVES_PER_SITTING = 100;
const SHORT_TRY_MOVES_PER_SITTING = 25;
/** Up to this many columns, HiGHS answers at once and needs no help. */
const TINY_COLUMNS = 150;
/** HiGHS is asked for a proof only where it has a chance of one in the time left. */
const PROVABLE_COLUMNS_PER_SECOND = 500;
const MOST_PROVABLE_COLUMNS = 20_000;
/** Beyond this, even the fractional solution takes too much memory. */
const MOST_RELAXED_COLUMNS = 400_000;

/** A tie-break that takes longer than this to prove is seldom improved by waiting. */
const TIE_BREAK_SECONDS = 2;

/** Improves one part: annealing finds good plans fast, and HiGHS finds the best one, or proves that this is it. */
export class Search {
  readonly part: Part;
  /** No plan places more of this part's requests. */
  upperBound: number;

  readonly #planning: PlanningRun;
  /** The goals, from the first on, in which the plan is proven best. */
  readonly #proven: Goal[] = [];

  constructor(planning: PlanningRun, part: Part) {
    this.#planning = planning;
    this.part = part;
    this.upperBound = part.candidates.length;
  }

  get isOptimal(): boolean {
    return this.#proven.includes('fewClasses');
  }

  /** A short look without HiGHS, for when there are so many parts that some may never get their full turn. */
  skim(deadline: Deadline): void {
    this.#anneal(new Annealer(this.#planning, this.part), SKIM_MOVES_PER_SITTING * this.part.sittings.length, deadline);
  }

  /** Calls `report` before each step that could overrun the deadline. */
  run(highs: Highs, deadline: Deadline, report: () => void): void {
    const { columns, sittings } = this.part;
    const { program } = this.#planning.working;
    const solver = new Solver(highs, program, columns);
    const annealer = new Annealer(this.#planning, this.part);
    let moves = FIRST_MOVES_PER_SITTING * sittings.length;

    if (columns.length > TINY_COLUMNS) {
      report();
      const fits = columns.length <= MOST_RELAXED_COLUMNS;
      if (this.#room > 0 && fits) this.#tighten(solver.relax('placed', deadline.secondsLeft * 0.25));
      this.#anneal(annealer, moves, deadline.share(0.4));
      report();
    }
    if (columns.length <= Math.min(PROVABLE_COLUMNS_PER_SECOND * deadline.secondsLeft, MOST_PROVABLE_COLUMNS)) {
      for (const goal of GOALS) {
        const { secondsLeft } = deadline;
        // Each goal is harder to prove than the one before.
        if (!this.#prove(solver, goal, deadline) || secondsLeft - deadline.secondsLeft > TIE_BREAK_SECONDS) break;
      }
    }
    while (this.#proven.length < GOALS.length && !deadline.hasPassed) {
      const before = { ...program.score };
      this.#anneal(annealer, this.#room > 0 ? (moves *= 2) : SHORT_TRY_MOVES_PER_SITTING * sittings.length, deadline);
      if (this.#room === 0 && compareScores(program.score, before) === 0) break;
    }
  }

  get #room(): number {
    return this.upperBound - this.#total('placed');
  }

  #total(goal: Goal): number {
    return this.#planning.working.program.total(goal, this.part.columns);
  }

  #tighten(bound: number): void {
    this.upperBound = Math.min(this.upperBound, bound);
  }

  #anneal(annealer: Annealer, moves: number, deadline: Deadline): void {
    if (this.#room > 0) annealer.explore(moves, deadline.share(0.8), this.#room);
    annealer.polish(this.#room > 0 ? moves / 4 : moves, deadline);
  }

  #prove(solver: Solver, goal: Goal, deadline: Deadline): boolean {
    if (!this.#isPlainlyBest(goal)) {
      const { working } = this.#planning;
      const before = { ...working.program.score };
      // While more might be placed, some time is kept back for annealing, in case HiGHS gets nowhere.
      const { secondsLeft } = deadline;
      const seconds = goal === 'placed' ? secondsLeft * 0.5 : Math.min(secondsLeft * 0.8, TIE_BREAK_SECONDS);
      const { values, bound } = solver.improve(goal, this.#proven, seconds);
      working.load(this.part, (column) => values.get(column) ?? 0);
      if (working.program.isFeasible && compareScores(working.program.score, before) > 0) working.commit();
      else working.rollBack();
      if (goal === 'placed') this.#tighten(bound);
      if (this.#total(goal) < bound) return false;
    }
    this.#proven.push(goal);
    return true;
  }

  #isPlainlyBest(goal: Goal): boolean {
    const { candidates, columns } = this.part;
    if (goal === 'placed') return this.#room === 0;
    if (goal === 'waited') {
      const waits = new Set(candidates.map(({ request }) => request.waitedDays));
      return waits.size === 1 || candidates.every(({ seat }) => seat);
    }
    return columns.every((column) => {
      const { gains, value, upper } = this.#planning.working.program.column(column);
      return gains[goal] === 0 || value === (gains[goal] > 0 ? upper : 0);
    });
  }
}
