import { Random } from '../random.ts';
import { Draft } from './draft.ts';
import type { Program } from './program.ts';
import { Seating } from './seating.ts';
import { Staffing } from './staffing.ts';

/** What every step of one planning run works with. */
export interface Workshop {
  draft: Draft;
  random: Random;
  seating: Seating;
  staffing: Staffing;
}

export function workshopFor(program: Program): Workshop {
  const [draft, random] = [new Draft(program), new Random(1)];
  return { draft, random, seating: new Seating(draft), staffing: new Staffing(draft, random) };
}
