import type { Highs, ModelData } from 'highs';
import { sum } from '../collections.ts';
import type { Goal, Program, Row } from './program.ts';

const TOLERANCE = 0.01;

export interface Outcome {
  /** The best solution found, by column. */
  values: Map<number, number>;
  /** No solution has a higher total for the goal. */
  bound: number;
}

/** HiGHS, working on some columns of a program that share no row with the others. */
export class Solver {
  readonly #highs: Highs;
  readonly #program: Program;
  readonly #columns: readonly number[];

  constructor(highs: Highs, program: Program, columns: readonly number[]) {
    this.#highs = highs;
    this.#program = program;
    this.#columns = columns;
  }

  /** Maximises a goal from the present solution, while the `held` goals stay as good as they are. */
  improve(goal: Goal, held: readonly Goal[], seconds: number): Outcome {
    const data = this.#modelData(goal, held);
    return this.#highs.withModel({ ...data, integrality: new Int32Array(data.numCols).fill(1) }, (model) => {
      model.options.set({
        output_flag: false,
        time_limit: seconds,
        mip_rel_gap: 0,
        // Every goal is a whole number, so less than one of room is none.
        mip_abs_gap: 1 - 2 * TOLERANCE,
        // Annealing has given it a better start than these would.
        mip_heuristic_run_rins: false,
        mip_heuristic_run_rens: false,
        mip_heuristic_run_root_reduced_cost: false,
        mip_heuristic_run_feasibility_jump: false,
      });
      model.setSolution({ colValue: this.#columns.map((column) => this.#program.column(column).value) });
      const proven = model.run().modelStatus === this.#highs.constants.modelStatus.optimal;
      const { colValue } = model.getSolution();
      return {
        values: new Map(this.#columns.map((column, index) => [column, Math.round(colValue[index] ?? 0)])),
        bound: this.#wholeBound(goal, proven ? model.getObjectiveValue() : Number(model.info.get('mip_dual_bound'))),
      };
    });
  }

  /**
   * Solves the program as if classes came in fractions, notes the values on the columns, and returns a bound on the
   * goal. Any prices on the rows give a true bound (weak duality), so it holds even if the solver was cut short.
   */
  relax(goal: Goal, seconds: number): number {
    const data = this.#modelData(goal, []);
    const { rowDual, colValue } = this.#highs.withModel(data, (model) => {
      model.options.set({ output_flag: false, time_limit: seconds, presolve: 'off', solver: 'pdlp' });
      model.run();
      return model.getSolution();
    });
    for (const [index, column] of this.#columns.entries()) this.#program.column(column).relaxed = colValue[index] || 0;

    const prices = new Map<Row, number>();
    let bound = 0;
    for (const [index, row] of this.#rows().entries()) {
      const price = rowDual[index] ?? 0;
      const cost = price * (price > 0 ? row.upper : row.lower);
      if (!Number.isFinite(cost)) continue;
      prices.set(row, price);
      bound += cost;
    }
    for (const { gains, entries, upper } of this.#columns.map((column) => this.#program.column(column))) {
      const profit = gains[goal] - sum(entries, ({ row, coefficient }) => coefficient * (prices.get(row) ?? 0));
      bound += Math.max(0, profit) * upper;
    }
    return this.#wholeBound(goal, bound);
  }

  #wholeBound(goal: Goal, bound: number): number {
    const whole = Math.floor(bound + TOLERANCE);
    // A solver that was stopped before it had a bound reports one that means nothing.
    return whole >= this.#program.total(goal, this.#columns) ? whole : Infinity;
  }

  #rows(): Row[] {
    return [...new Set(this.#columns.flatMap((column) => this.#program.column(column).entries.map(({ row }) => row)))];
  }

  #modelData(goal: Goal, held: readonly Goal[]): ModelData {
    const columns = this.#columns.map((column) => this.#program.column(column));
    const rows = this.#rows();
    const rowIndex = new Map(rows.map((row, index) => [row, index]));
    const [starts, indices, values]: [number[], number[], number[]] = [[0], [], []];
    for (const { entries, gains } of columns) {
      for (const { row, coefficient } of entries) {
        indices.push(rowIndex.get(row)!);
        values.push(coefficient);
      }
      for (const [offset, kept] of held.entries()) {
        if (gains[kept] === 0) continue;
        indices.push(rows.length + offset);
        values.push(gains[kept]);
      }
      starts.push(indices.length);
    }
    const size = { numCols: columns.length, numRows: rows.length + held.length };
    return {
      ...size,
      sense: this.#highs.constants.objectiveSense.maximize,
      colCost: columns.map(({ gains }) => gains[goal]),
      colLower: columns.map(() => 0),
      colUpper: columns.map(({ upper }) => upper),
      rowLower: [...rows.map(({ lower }) => lower), ...held.map((kept) => this.#program.total(kept, this.#columns))],
      rowUpper: [...rows.map(({ upper }) => upper), ...held.map(() => Infinity)],
      matrix: { format: 'csc', ...size, starts, indices, values },
    };
  }
}
