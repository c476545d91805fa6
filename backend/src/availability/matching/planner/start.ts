import type { Incumbent } from '../problem.ts';
import type { Part, Shift, Sitting } from './graph.ts';
import { clashes, freeSeats } from './seat-assigner.ts';
import { isFree } from './duty-assigner.ts';
import type { PlanningRun } from './planning-run.ts';

/** A first plan: the incumbents that still hold, then a class for whoever can have one, the least flexible first. */
export function start(planning: PlanningRun, { sittings, candidates }: Part): void {
  const { working, seatAssigner } = planning;
  const keepIf = (done: boolean): void => (done && working.program.isFeasible ? working.commit() : working.rollBack());

  for (const sitting of sittings) {
    for (const incumbent of sitting.incumbents) keepIf(open(planning, sitting, incumbent));
  }
  for (const peers of new Set(sittings.map((sitting) => sitting.peers))) {
    seatAssigner.settle(peers);
    keepIf(true);
  }
  const refused = new Set<Sitting>();
  for (const candidate of candidates.toSorted((a, b) => a.seats.length - b.seats.length)) {
    for (const { sitting } of candidate.seats) {
      if (candidate.seat || sitting.openClass || refused.has(sitting)) continue;
      const opened = open(planning, sitting);
      if (opened) seatAssigner.settle(sitting.peers);
      else refused.add(sitting);
      keepIf(opened);
    }
  }
}

function open({ working, seatAssigner, dutyAssigner }: PlanningRun, sitting: Sitting, incumbent?: Incumbent): boolean {
  if (!sitting.openClass) {
    if (sitting.classes >= sitting.maxClasses) return false;
    working.addClasses(sitting, 1);
  }
  for (const seat of sitting.seats.filter(({ candidate }) => incumbent?.requests.includes(candidate.request.id))) {
    if (!seat.candidate.seat && !clashes(seat) && freeSeats(sitting) > 0) working.place(seat.candidate, seat);
  }
  const staff = (shift: Shift): boolean => {
    const former = shift.duties.find((duty) => duty.resource.id === incumbent?.[duty.resource.kind] && isFree(duty));
    if (former) working.toggle(former);
    return former !== undefined || dutyAssigner.staff(shift);
  };
  return seatAssigner.gather(sitting) && sitting.shifts.every(staff);
}
