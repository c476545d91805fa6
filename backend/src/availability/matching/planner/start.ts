import type { Incumbent } from '../problem.ts';
import type { Part, Sitting } from './graph.ts';
import { clashes, freeSeats } from './seating.ts';
import { isFree } from './staffing.ts';
import type { Workshop } from './workshop.ts';

/** A first plan: the incumbents that still hold, then a class for whoever can have one, the least flexible first. */
export function start(workshop: Workshop, { sittings, candidates }: Part): void {
  const { draft, seating } = workshop;
  const keepIf = (done: boolean): void => (done && draft.program.isFeasible ? draft.commit() : draft.rollBack());

  for (const sitting of sittings) {
    for (const incumbent of sitting.incumbents) keepIf(open(workshop, sitting, incumbent));
  }
  for (const peers of new Set(sittings.map((sitting) => sitting.peers))) {
    seating.settle(peers);
    keepIf(true);
  }
  const refused = new Set<Sitting>();
  for (const candidate of candidates.toSorted((a, b) => a.seats.length - b.seats.length)) {
    for (const { sitting } of candidate.seats) {
      if (candidate.seat || sitting.openClass || refused.has(sitting)) continue;
      const opened = open(workshop, sitting);
      if (opened) seating.settle(sitting.peers);
      else refused.add(sitting);
      keepIf(opened);
    }
  }
}

function open({ draft, seating, staffing }: Workshop, sitting: Sitting, incumbent?: Incumbent): boolean {
  if (!sitting.openClass) {
    if (sitting.classes >= sitting.maxClasses) return false;
    draft.addClasses(sitting, 1);
  }
  for (const seat of sitting.seats.filter(({ candidate }) => incumbent?.requests.includes(candidate.request.id))) {
    if (!seat.candidate.seat && !clashes(seat) && freeSeats(sitting) > 0) draft.place(seat.candidate, seat);
  }
  const { shift } = sitting;
  const duty = shift?.duties.find((one) => one.teacher.tutor.id === incumbent?.tutor && isFree(one));
  if (duty) draft.toggle(duty);
  return seating.gather(sitting) && (!shift || duty !== undefined || staffing.staff(shift));
}
