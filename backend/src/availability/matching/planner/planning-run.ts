import { Random } from '../random.ts';
import { WorkingPlan } from './working-plan.ts';
import type { Program } from './program.ts';
import { SeatAssigner } from './seat-assigner.ts';
import { DutyAssigner } from './duty-assigner.ts';

/** What every step of one planning run works with. */
export interface PlanningRun {
  working: WorkingPlan;
  random: Random;
  seatAssigner: SeatAssigner;
  dutyAssigner: DutyAssigner;
}

export function planningRunFor(program: Program): PlanningRun {
  const [working, random] = [new WorkingPlan(program), new Random(1)];
  return {
    working,
    random,
    seatAssigner: new SeatAssigner(working),
    dutyAssigner: new DutyAssigner(working, random),
  };
}
