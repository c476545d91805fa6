import { Random } from '../random.ts';
import { WorkingPlan } from './working-plan.ts';
import type { Program } from './program.ts';
import { SeatAssigner } from './seat-assigner.ts';
import { TutorAssigner } from './tutor-assigner.ts';

/** What every step of one planning run works with. */
export interface PlanningRun {
  working: WorkingPlan;
  random: Random;
  seatAssigner: SeatAssigner;
  tutorAssigner: TutorAssigner;
}

export function planningRunFor(program: Program): PlanningRun {
  const [working, random] = [new WorkingPlan(program), new Random(1)];
  return {
    working,
    random,
    seatAssigner: new SeatAssigner(working),
    tutorAssigner: new TutorAssigner(working, random),
  };
}
