import { overlap } from '../periods.ts';
import type { WorkingPlan } from './working-plan.ts';
import type { Candidate, Seat, Sitting } from './graph.ts';

/**
 * Seats candidates in the classes that are open, along augmenting paths: A takes B's seat, B takes C's, and C takes a
 * free one. For a given set of classes this finds the most candidates, and among them the longest waits.
 */
export class SeatAssigner {
  readonly #working: WorkingPlan;
  #visit = 0;

  constructor(working: WorkingPlan) {
    this.#working = working;
  }

  /** Seats whoever can be seated among these peers, in place of a shorter waiter if need be. */
  settle(peers: readonly Candidate[]): void {
    // Sittings that one search found to be a dead end are a dead end for the next, so they keep their mark.
    const deadEnd = ++this.#visit;
    const working = this.#working;
    for (const candidate of peers) {
      if (candidate.seat) continue;
      const { savepoint } = working;
      const { brokenRows } = working.program;
      this.#seat(candidate, deadEnd);
      // A path can break a rule that it cannot see, such as by taking the only newcomer from a dismissed group.
      if (working.program.brokenRows > brokenRows) working.rollBack(savepoint);
    }
  }

  /** Brings the sitting up to its minimum, with those who wait or whom other classes can spare. */
  gather(sitting: Sitting): boolean {
    while (sitting.members.length < sitting.classes * sitting.minSize) if (!this.#pull(sitting)) return false;
    return true;
  }

  #seat(newcomer: Candidate, deadEnd: number): void {
    const visit = ++this.#visit;
    const full: Sitting[] = [];
    let shortest = newcomer;
    let movers = [newcomer];
    for (let next = 0; ; next++) {
      for (const mover of movers) {
        if (mover.request.waitedDays < shortest.request.waitedDays) shortest = mover;
        for (const seat of mover.seats) {
          const { sitting } = seat;
          if (sitting.classes === 0 || sitting.visit === visit || sitting.visit === deadEnd || clashes(seat)) continue;
          sitting.visit = visit;
          sitting.via = seat;
          if (freeSeats(sitting) > 0) return this.#shiftInto(sitting);
          full.push(sitting);
        }
      }
      const sitting = full[next];
      if (!sitting) break;
      movers = sitting.members;
    }
    const freed = shortest.seat?.sitting;
    if (freed) {
      this.#working.place(shortest, undefined);
      this.#shiftInto(freed);
    } else {
      for (const sitting of full) sitting.visit = deadEnd;
    }
  }

  #shiftInto(sitting: Sitting): void {
    for (let seat = sitting.via; seat;) {
      const left = seat.candidate.seat?.sitting;
      this.#working.place(seat.candidate, seat);
      seat = left?.via;
    }
  }

  #pull(target: Sitting): boolean {
    const visit = ++this.#visit;
    target.visit = visit;
    target.via = undefined;
    const short = [target];
    for (const sitting of short) {
      let found: Seat | undefined;
      for (const seat of sitting.seats) {
        const from = seat.candidate.seat?.sitting;
        if (from?.visit === visit || clashes(seat)) continue;
        if (!from) {
          found = seat;
          break;
        }
        from.visit = visit;
        from.via = seat;
        if (from.members.length > from.classes * from.minSize) found ??= seat;
        short.push(from);
      }
      if (!found) continue;
      for (let seat: Seat | undefined = found; seat; seat = seat.sitting.via) this.#working.place(seat.candidate, seat);
      return true;
    }
    return false;
  }
}

export function clashes({ candidate, period }: Seat): boolean {
  for (const { seat } of candidate.otherRequests) if (seat && overlap(seat.period, period)) return true;
  return false;
}

export function freeSeats({ classes, maxSize, members }: Sitting): number {
  return classes * maxSize - members.length;
}
