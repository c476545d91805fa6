import { weekMinute } from '../../../contract/week.ts';
import type { Candidate, Duty, Part, Seat, Sitting } from './graph.ts';
import type { Program } from './program.ts';

/** Changes the plan on the graph and in the program together, and can take changes back. */
export class WorkingPlan {
  readonly program: Program;
  readonly #undo: (() => void)[] = [];

  constructor(program: Program) {
    this.program = program;
  }

  /** A point that `rollBack` can return to, until the next `commit`. */
  get savepoint(): number {
    return this.#undo.length;
  }

  rollBack(savepoint = 0): void {
    while (this.#undo.length > savepoint) this.#undo.pop()?.();
  }

  commit(): void {
    this.#undo.length = 0;
  }

  /** Without a seat, the candidate goes back to waiting. */
  place(candidate: Candidate, seat: Seat | undefined): void {
    const before = candidate.seat;
    this.#place(candidate, seat);
    this.#undo.push(() => this.#place(candidate, before));
  }

  addClasses(sitting: Sitting, count: number): void {
    this.#addClasses(sitting, count);
    this.#undo.push(() => this.#addClasses(sitting, -count));
  }

  /** Gives the duty to its tutor or room, or takes it away again. */
  toggle(duty: Duty): void {
    this.#toggle(duty);
    this.#undo.push(() => this.#toggle(duty));
  }

  /** Sets the part to these values of its columns. */
  load(part: Part, valueOf: (column: number) => number): void {
    for (const candidate of part.candidates) {
      const seat = candidate.seats.find(({ column }) => valueOf(column) > 0);
      if (seat !== candidate.seat) this.place(candidate, seat);
    }
    for (const sitting of part.sittings) {
      if (sitting.column !== undefined) this.addClasses(sitting, valueOf(sitting.column) - sitting.classes);
    }
    for (const duty of part.duties) if (isTaken(duty) !== valueOf(duty.column) > 0) this.toggle(duty);
  }

  #place(candidate: Candidate, seat: Seat | undefined): void {
    if (candidate.seat) {
      remove(candidate.seat.sitting.members, candidate);
      this.#count(candidate.seat, -1);
    }
    candidate.seat = seat;
    if (seat) {
      seat.sitting.members.push(candidate);
      this.#count(seat, 1);
    }
  }

  #count({ column, period, pairings }: Seat, by: number): void {
    this.program.change(column, by);
    for (const { column: together, sibling } of pairings) {
      if (sibling.seat && weekMinute(sibling.seat.period) === weekMinute(period)) this.program.change(together, by);
    }
  }

  #addClasses(sitting: Sitting, count: number): void {
    sitting.classes += count;
    if (sitting.column !== undefined) this.program.change(sitting.column, count);
  }

  #toggle(duty: Duty): void {
    const taken = isTaken(duty);
    if (taken) remove(duty.resource.taken, duty);
    else duty.resource.taken.push(duty);
    this.program.change(duty.column, taken ? -1 : 1);
  }
}

export function isTaken(duty: Duty): boolean {
  return duty.resource.taken.includes(duty);
}

function remove<Item>(items: Item[], item: Item): void {
  items[items.indexOf(item)] = items.at(-1)!;
  items.pop();
}
