import { sum } from '../collections.ts';
import { overlap } from '../periods.ts';
import type { Random } from '../random.ts';
import type { Score } from './program.ts';
import { type WorkingPlan, isTaken } from './working-plan.ts';
import type { Candidate, Duty, Part, Seat, Shift, Sitting } from './graph.ts';
import { freeSeats, type SeatAssigner } from './seat-assigner.ts';
import type { DutyAssigner } from './duty-assigner.ts';
import type { PlanningRun } from './planning-run.ts';

/** How often a move begins each way; the rest just close a class. */
const HELP_SOMEONE = 0.6;
const RESCHEDULE = 0.28;
/** The weight left to choices that the fractional solution does not make at all. */
const LONG_SHOT = 0.07;

/** Small random changes to a part's plan. A move may leave the plan worse or invalid: the caller judges it. */
export class Moves {
  readonly #working: WorkingPlan;
  readonly #part: Part;
  readonly #random: Random;
  readonly #seatAssigner: SeatAssigner;
  readonly #dutyAssigner: DutyAssigner;
  /** Choices that matter only to the tie-breaks, which no other move aims at. */
  readonly #favourites: (Seat | Duty)[];
  readonly #unsettled = new Set<Candidate[]>();
  #evicted: Candidate[] = [];

  constructor({ working, random, seatAssigner, dutyAssigner }: PlanningRun, part: Part) {
    this.#working = working;
    this.#part = part;
    this.#random = random;
    this.#seatAssigner = seatAssigner;
    this.#dutyAssigner = dutyAssigner;
    const gainsOf = ({ column }: Seat | Duty): Score => working.program.column(column).gains;
    const isFavourite = (choice: Seat | Duty): boolean => {
      const { together, filledSeats, unchanged } = gainsOf(choice);
      return together + filledSeats + unchanged > 0;
    };
    const isBetterThanAnother = (seat: Seat): boolean =>
      seat.pairings.length > 0 ||
      seat.candidate.seats.some((other) => gainsOf(other).fewIfNeeded < gainsOf(seat).fewIfNeeded);
    const seats = part.sittings.flatMap((sitting) => sitting.seats);
    this.#favourites = [
      ...seats.filter((seat) => isFavourite(seat) || isBetterThanAnother(seat)),
      ...part.duties.filter(isFavourite),
    ];
  }

  /** False if the move came to nothing. */
  tryOne(): boolean {
    const random = this.#random;
    this.#evicted = [];
    this.#unsettled.clear();
    if (!this.#begin()) return false;
    this.#settle();
    // Those who lost their class get a chance of another, or the move would nearly always look bad.
    for (let round = 0; round < 3 && random.next() < 0.85; round++) {
      const stranded = this.#evicted.filter(({ seat }) => !seat);
      if (stranded.length === 0) break;
      const [savepoint, { placed }] = [this.#working.savepoint, this.#working.program.score];
      const opened = this.#open(this.#promisingSeat(random.pick(stranded)).sitting);
      if (opened) this.#settle();
      if (!opened || this.#working.program.score.placed < placed) this.#working.rollBack(savepoint);
    }
    return true;
  }

  #begin(): boolean {
    const random = this.#random;
    if (this.#favourites.length > 0 && random.next() < 0.2) return this.#restore(random.pick(this.#favourites));
    const roll = random.next();
    if (roll < HELP_SOMEONE) {
      const waiting = this.#someoneWaiting();
      const seat = this.#promisingSeat(waiting);
      if (!waiting.seat && random.next() < (waiting.otherRequests.length > 0 ? 0.3 : 0.03)) return this.#insist(seat);
      if (random.next() < 0.3) this.#closeNear(seat.sitting);
      return this.#open(seat.sitting);
    }
    const anyone = random.pick(this.#part.candidates);
    const { seat } = anyone;
    if (!seat) return this.#open(this.#promisingSeat(anyone).sitting);
    if (!this.#close(seat.sitting)) return false;
    return roll > HELP_SOMEONE + RESCHEDULE || this.#open(this.#promisingSeat(anyone).sitting);
  }

  /** Most who wait can never be placed, so this favours those whom the fractional solution places. */
  #someoneWaiting(): Candidate {
    for (let tries = 0; ; tries++) {
      const candidate = this.#random.pick(this.#part.candidates);
      if (tries === 100) return candidate;
      if (candidate.seat) continue;
      if (this.#random.next() < LONG_SHOT + sum(candidate.seats, (seat) => this.#relaxed(seat))) return candidate;
    }
  }

  /** Favours the sittings in which the fractional solution has more classes than the plan does. */
  #promisingSeat({ seats, seat: own }: Candidate): Seat {
    return this.#random.weighted(seats, (seat) => {
      const { sitting } = seat;
      // A sitting that can hold no more classes helps only someone whose other lesson could move aside.
      if (seat === own || (sitting.classes >= sitting.maxClasses && seat.candidate.otherRequests.length === 0))
        return 0;
      return LONG_SHOT + Math.max(0, Math.min(1, this.#relaxed(sitting) - sitting.classes));
    });
  }

  #relaxed({ column }: Seat | Sitting): number {
    return column === undefined ? 0 : this.#working.program.column(column).relaxed;
  }

  /** Opens a class, at the cost of others if it needs their tutor, their room or their members. */
  #open(sitting: Sitting): boolean {
    if (sitting.classes >= sitting.maxClasses) return false;
    this.#working.addClasses(sitting, 1);
    this.#unsettled.add(sitting.peers);
    for (let closed = 0; !this.#seatAssigner.gather(sitting); closed++) {
      if (closed === 2 || !this.#closeNear(sitting)) return false;
    }
    return sitting.shifts.every(
      (shift) => this.#dutyAssigner.staff(shift) || this.#seize(this.#random.pick(shift.duties), sitting),
    );
  }

  #close(sitting: Sitting): boolean {
    if (sitting.openClass) return false;
    this.#dropClass(sitting);
    return true;
  }

  /** Closes a class that holds someone who could come to this sitting. */
  #closeNear(sitting: Sitting): boolean {
    const rivals = sitting.seats.filter(({ candidate: { seat } }) => seat && seat.sitting !== sitting);
    return rivals.length > 0 && this.#close(this.#random.pick(rivals).candidate.seat!.sitting);
  }

  /** `settled` is a shift in which the class has lost its duty already, or leaves it to another. */
  #dropClass(sitting: Sitting, settled?: Shift): void {
    for (const shift of sitting.shifts) if (shift !== settled) this.#dutyAssigner.release(shift);
    this.#working.addClasses(sitting, -1);
    while (sitting.members.length > sitting.classes * sitting.maxSize) this.#evict(this.#random.pick(sitting.members));
    this.#unsettled.add(sitting.peers);
  }

  #evict(candidate: Candidate): void {
    if (candidate.seat) this.#unsettled.add(candidate.seat.sitting.peers);
    this.#working.place(candidate, undefined);
    this.#evicted.push(candidate);
  }

  /** Takes a tutor or a room from whatever stands in the way. Those classes find another, or close. */
  #seize(duty: Duty, spared?: Sitting): boolean {
    if (isTaken(duty)) return this.#dropWeakest(duty.shift, spared);
    const obstacles = this.#dutyAssigner.obstaclesTo(duty);
    for (const obstacle of [...obstacles, duty]) this.#working.toggle(obstacle);
    return obstacles.every(({ shift }) => this.#dutyAssigner.staff(shift) || this.#dropWeakest(shift, spared));
  }

  /** The emptier of two classes drawn from the shift makes way. */
  #dropWeakest(shift: Shift, spared: Sitting | undefined): boolean {
    const running = shift.sittings.filter((sitting) => sitting.classes > 0 && sitting !== spared);
    if (running.length === 0) return false;
    const [a, b] = [this.#random.pick(running), this.#random.pick(running)];
    this.#dropClass(freeSeats(a) > freeSeats(b) ? a : b, shift);
    return true;
  }

  #restore(favourite: Seat | Duty): boolean {
    if ('candidate' in favourite) return favourite.candidate.seat !== favourite && this.#insist(favourite);
    if (isTaken(favourite) || !favourite.shift.duties.some(isTaken)) return false;
    this.#dutyAssigner.release(favourite.shift);
    return this.#seize(favourite);
  }

  /** Puts a candidate in this very seat, and mends what that breaks. */
  #insist(seat: Seat): boolean {
    const { candidate, sitting, period } = seat;
    const leaving = [
      candidate,
      ...candidate.otherRequests.filter((other) => other.seat && overlap(other.seat.period, period)),
    ];
    const left = leaving.flatMap((one) => one.seat?.sitting ?? []);
    for (const one of leaving) this.#evict(one);
    if (sitting.classes > 0 && freeSeats(sitting) === 0) this.#evict(this.#random.pick(sitting.members));
    this.#working.place(candidate, seat);
    this.#unsettled.add(sitting.peers);
    if (sitting.classes === 0 && !this.#open(sitting)) return false;
    return left.every((other) => this.#seatAssigner.gather(other) || this.#close(other));
  }

  #settle(): void {
    for (const peers of this.#unsettled) this.#seatAssigner.settle(peers);
    this.#unsettled.clear();
  }
}
