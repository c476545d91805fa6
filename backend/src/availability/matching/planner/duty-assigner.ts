import { overlap } from '../periods.ts';
import type { Random } from '../random.ts';
import { type WorkingPlan, isTaken } from './working-plan.ts';
import type { Duty, Shift } from './graph.ts';

/** How many classes may change hands to free one tutor or room. */
const HANDOVERS = 8;

/** Finds tutors and rooms for shifts, handing their classes on to others where that frees them. */
export class DutyAssigner {
  readonly #working: WorkingPlan;
  readonly #random: Random;

  constructor(working: WorkingPlan, random: Random) {
    this.#working = working;
    this.#random = random;
  }

  /** Puts one more on the shift, or changes nothing. */
  staff(shift: Shift, tried: Shift[] = []): boolean {
    const { duties } = shift;
    const offset = this.#random.between(0, duties.length - 1);
    for (let step = 0; step < duties.length; step++) {
      const duty = duties[(offset + step) % duties.length]!;
      if (!isFree(duty)) continue;
      this.#working.toggle(duty);
      return true;
    }
    tried.push(shift);
    for (let step = 0; step < duties.length && tried.length <= HANDOVERS; step++) {
      const duty = duties[(offset + step) % duties.length]!;
      const [obstacle, another] = this.obstaclesTo(duty);
      if (!obstacle || another || tried.includes(obstacle.shift)) continue;
      const savepoint = this.#working.savepoint;
      this.#working.toggle(obstacle);
      this.#working.toggle(duty);
      if (this.staff(obstacle.shift, tried)) return true;
      this.#working.rollBack(savepoint);
    }
    return false;
  }

  /** Takes one off the shift. */
  release(shift: Shift): void {
    this.#working.toggle(this.#random.pick(shift.duties.filter(isTaken)));
  }

  /** The duties that would have to be given up for this one. At a tutor's weekly limit, any one will do. */
  obstaclesTo({ resource, period }: Duty): Duty[] {
    const clashing = resource.taken.filter((other) => overlap(other.period, period));
    return clashing.length > 0 || resource.taken.length < resource.limit
      ? clashing
      : [this.#random.pick(resource.taken)];
  }
}

export function isFree({ resource, period }: Duty): boolean {
  if (resource.taken.length >= resource.limit) return false;
  for (const other of resource.taken) if (overlap(other.period, period)) return false;
  return true;
}
