import { overlap } from '../hours.ts';
import type { Random } from '../random.ts';
import { type Draft, isTaken } from './draft.ts';
import type { Duty, Shift } from './graph.ts';

/** How many classes may change hands to free one tutor. */
const HANDOVERS = 8;

/** Finds tutors for shifts, handing their other classes to colleagues where that frees them. */
export class Staffing {
  readonly #draft: Draft;
  readonly #random: Random;

  constructor(draft: Draft, random: Random) {
    this.#draft = draft;
    this.#random = random;
  }

  /** Puts one more tutor on the shift, or changes nothing. */
  staff(shift: Shift, tried: Shift[] = []): boolean {
    const { duties } = shift;
    const offset = this.#random.between(0, duties.length - 1);
    for (let step = 0; step < duties.length; step++) {
      const duty = duties[(offset + step) % duties.length]!;
      if (!isFree(duty)) continue;
      this.#draft.toggle(duty);
      return true;
    }
    tried.push(shift);
    for (let step = 0; step < duties.length && tried.length <= HANDOVERS; step++) {
      const duty = duties[(offset + step) % duties.length]!;
      const [obstacle, another] = this.obstaclesTo(duty);
      if (!obstacle || another || tried.includes(obstacle.shift)) continue;
      const savepoint = this.#draft.savepoint;
      this.#draft.toggle(obstacle);
      this.#draft.toggle(duty);
      if (this.staff(obstacle.shift, tried)) return true;
      this.#draft.rollBack(savepoint);
    }
    return false;
  }

  /** Takes one tutor off the shift. */
  release(shift: Shift): void {
    this.#draft.toggle(this.#random.pick(shift.duties.filter(isTaken)));
  }

  /** The duties that the tutor would have to give up for this one. At their weekly limit, any one will do. */
  obstaclesTo({ teacher, hour }: Duty): Duty[] {
    const clashing = teacher.taken.filter((other) => overlap(other.hour, hour));
    return clashing.length > 0 || teacher.taken.length < teacher.limit ? clashing : [this.#random.pick(teacher.taken)];
  }
}

export function isFree({ teacher, hour }: Duty): boolean {
  if (teacher.taken.length >= teacher.limit) return false;
  for (const other of teacher.taken) if (overlap(other.hour, hour)) return false;
  return true;
}
