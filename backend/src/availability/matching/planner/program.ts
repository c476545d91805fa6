import { sum } from '../collections.ts';

/** What a plan is judged by, most important first. More is better in each. */
export const GOALS = ['placed', 'waited', 'fewIfNeeded', 'together', 'fewClasses', 'filledSeats', 'unchanged'] as const;
export type Goal = (typeof GOALS)[number];
export type Score = Record<Goal, number>;

export const NO_SCORE: Readonly<Score> = {
  placed: 0,
  waited: 0,
  fewIfNeeded: 0,
  together: 0,
  fewClasses: 0,
  filledSeats: 0,
  unchanged: 0,
};

/** Positive if `a` is better, negative if `b` is. */
export function compareScores(a: Score, b: Score): number {
  const deciding = GOALS.find((goal) => a[goal] !== b[goal]);
  return deciding ? a[deciding] - b[deciding] : 0;
}

export type Term = readonly [column: number, coefficient: number];

export interface Row {
  lower: number;
  upper: number;
  /** The sum of its terms at the columns' present values. */
  total: number;
}

export interface Column {
  upper: number;
  value: number;
  /** Its value in the saved solution. */
  saved: number;
  unsaved: boolean;
  /** Its value in the best fractional solution, once that is known: a hint of where good plans lie. */
  relaxed: number;
  gains: Score;
  entries: { row: Row; coefficient: number }[];
}

/** An integer program with several goals, and its present solution, which starts with every column at zero. */
export class Program {
  readonly score: Score = { ...NO_SCORE };
  readonly #columns: Column[] = [];
  readonly #unsaved: Column[] = [];
  #brokenRows = 0;

  get brokenRows(): number {
    return this.#brokenRows;
  }

  get isFeasible(): boolean {
    return this.#brokenRows === 0;
  }

  column(index: number): Column {
    return this.#columns[index]!;
  }

  total(goal: Goal, columns: readonly number[]): number {
    return sum(columns, (index) => this.column(index).value * this.column(index).gains[goal]);
  }

  addColumn(upper: number, gains: Partial<Score>): number {
    return (
      this.#columns.push({
        upper,
        value: 0,
        saved: 0,
        relaxed: 0,
        unsaved: false,
        gains: { ...NO_SCORE, ...gains },
        entries: [],
      }) - 1
    );
  }

  addRow(lower: number, terms: readonly Term[], upper: number): void {
    const row = { lower, upper, total: 0 };
    for (const [column, coefficient] of terms) this.column(column).entries.push({ row, coefficient });
  }

  /** At most `limit` of these yes-or-no choices are taken. */
  addLimit(choices: readonly { column: number }[], limit: number): void {
    if (choices.length > limit) this.addRow(-Infinity, termsOf(choices, 1), limit);
  }

  /** Remembers the present solution, at the cost of only what changed since the last time. */
  save(): void {
    for (const column of this.#unsaved.splice(0)) {
      column.saved = column.value;
      column.unsaved = false;
    }
  }

  change(index: number, by: number): void {
    const column = this.column(index);
    column.value += by;
    if (!column.unsaved) this.#unsaved.push(column);
    column.unsaved = true;
    for (const { row, coefficient } of column.entries) {
      if (isBroken(row)) this.#brokenRows--;
      row.total += by * coefficient;
      if (isBroken(row)) this.#brokenRows++;
    }
    // Spelled out because this is the search's innermost step.
    const { score } = this;
    const { gains } = column;
    score.placed += by * gains.placed;
    score.waited += by * gains.waited;
    score.fewIfNeeded += by * gains.fewIfNeeded;
    score.together += by * gains.together;
    score.fewClasses += by * gains.fewClasses;
    score.filledSeats += by * gains.filledSeats;
    score.unchanged += by * gains.unchanged;
  }
}

function isBroken({ lower, total, upper }: Row): boolean {
  return total < lower || total > upper;
}

export function termsOf(choices: readonly { column: number | undefined }[], coefficient: number): Term[] {
  return choices.flatMap(({ column }) => (column === undefined ? [] : [[column, coefficient] as const]));
}
