import type { Board, Cohort } from '../board.ts';
import { cached, mergeOverlapping } from '../collections.ts';
import { countStudents } from '../groups.ts';
import { overlappingSets, weekMinute } from '../periods.ts';
import type { Course, Period, Incumbent, MatchRequest, MatchTutor, OpenClass } from '../problem.ts';
import type { Candidate, Part, Shift, Sitting, Teacher } from './graph.ts';
import { Program, termsOf } from './program.ts';

/** In a sitting with more seats than this, a row for each costs more time than it saves. */
const LINKED_SEATS = 30;

/**
 * A problem as an integer program, and as the graph of the same choices. Classes are counted per sitting and tutors
 * chosen per shift, not per class, so no search wades through plans that differ only in how classes are numbered.
 */
export class Model {
  readonly program = new Program();
  readonly sittings: Sitting[] = [];

  readonly #board: Board;
  readonly #candidates = new Map<MatchRequest, Candidate>();
  readonly #teachers = new Map<MatchTutor, Teacher>();
  readonly #shifts = new Map<string, Shift>();
  readonly #incumbents: Map<number, Incumbent[]>;

  constructor(board: Board) {
    this.#board = board;
    this.#incumbents = Map.groupBy(board.problem.incumbents ?? [], weekMinute);
    for (const cohort of board.cohorts) {
      const first = this.sittings.length;
      for (const open of cohort.openClasses) this.#addExisting(cohort, open);
      for (const { period, requests } of board.gatherings(cohort.requests, cohort.course)) {
        this.#addNew(cohort, period, requests);
      }
      const peers = cohort.requests.flatMap((request) => this.#candidates.get(request) ?? []);
      for (const sitting of this.sittings.slice(first)) sitting.peers = peers;
    }
    this.#limitStudents();
    this.#limitTutors();
  }

  /** The pieces that can be solved on their own, smallest first. */
  parts(): Part[] {
    const sittingsOf = ({ seats }: Candidate): Sitting[] => seats.map(({ sitting }) => sitting);
    const linked = mergeOverlapping([
      ...this.#candidates.values().map((one) => [one, ...one.siblings].flatMap(sittingsOf)),
      ...this.#teachers.values().map(({ duties }) => duties.flatMap(({ shift }) => shift.sittings)),
    ]);
    return linked.map((sittings) => partOf([...sittings])).sort((a, b) => a.columns.length - b.columns.length);
  }

  #addExisting(cohort: Cohort, open: OpenClass): void {
    const board = this.#board;
    const requests = cohort.requests.filter((one) => board.suits(one, open) && !board.isKeptOut(one, open));
    if (open.seats <= 0 || requests.length === 0) return;
    const sitting = this.#addSitting(cohort, open, requests, open);
    Object.assign(sitting, { minSize: 0, maxSize: open.seats, classes: 1 });
    this.program.addLimit(sitting.seats, open.seats);
  }

  #addNew(cohort: Cohort, period: Period, requests: MatchRequest[]): void {
    const { program } = this;
    const { minSize, maxSize, needsTutor } = cohort.course;
    const students = countStudents(requests);
    if (students < minSize || this.#board.allDismissed(requests)) return;
    const shift = needsTutor ? this.#shiftAt(cohort.course, period) : undefined;
    if (shift?.duties.length === 0) return;

    const sitting = this.#addSitting(cohort, period, requests, undefined);
    const useful = Math.min(Math.floor(students / minSize), Math.ceil(students / maxSize));
    const maxClasses = Math.min(useful, shift?.duties.length ?? Infinity);
    const column = program.addColumn(maxClasses, { fewClasses: -1 });
    Object.assign(sitting, { column, shift, maxClasses });
    shift?.sittings.push(sitting);

    const { seats } = sitting;
    program.addRow(0, [...termsOf(seats, 1), [column, -minSize]], Infinity);
    program.addRow(-Infinity, [...termsOf(seats, 1), [column, -Math.min(maxSize, students)]], 0);
    // Whole numbers imply these rows, but without them a fraction of a class seats a lone request, and bounds are weak.
    if (seats.length <= LINKED_SEATS) {
      for (const seat of seats) program.addRow(-Infinity, [...termsOf([seat], 1), [column, -1]], 0);
    }
    const newcomers = seats.filter(({ candidate }) => !this.#board.allDismissed([candidate.request]));
    if (newcomers.length < seats.length) program.addRow(0, [...termsOf(newcomers, 1), [column, -1]], Infinity);
  }

  #addSitting(cohort: Cohort, period: Period, requests: MatchRequest[], openClass: OpenClass | undefined): Sitting {
    const incumbents = this.#incumbentsAt(cohort.course, period).filter(
      (incumbent) => incumbent.track === cohort.track && incumbent.openClass === openClass?.id,
    );
    const sitting: Sitting = {
      column: undefined,
      cohort,
      peers: [],
      period,
      seats: [],
      minSize: cohort.course.minSize,
      maxSize: cohort.course.maxSize,
      maxClasses: 1,
      incumbents,
      openClass,
      shift: undefined,
      classes: 0,
      members: [],
      visit: 0,
      via: undefined,
    };
    const proposed = new Set(incumbents.flatMap((incumbent) => incumbent.requests));
    for (const request of requests) {
      const candidate = cached(this.#candidates, request, () => ({
        request,
        seats: [],
        siblings: [],
        seat: undefined,
      }));
      const column = this.program.addColumn(1, {
        placed: 1,
        waited: request.waitedDays,
        filledSeats: openClass ? 1 : 0,
        unchanged: proposed.has(request.id) ? 2 : 0,
      });
      const seat = { column, candidate, sitting, period };
      sitting.seats.push(seat);
      candidate.seats.push(seat);
    }
    this.sittings.push(sitting);
    return sitting;
  }

  #shiftAt(course: Course, period: Period): Shift {
    return cached(this.#shifts, `${weekMinute(period)} ${course.id}`, () => {
      const shift: Shift = { duties: [], sittings: [] };
      const proposed = new Set(this.#incumbentsAt(course, period).map(({ tutor }) => tutor));
      for (const tutor of this.#board.freeTutors(course.id, period)) {
        const limit = this.#board.classesLeft(tutor);
        const teacher = cached(this.#teachers, tutor, () => ({ tutor, limit, duties: [], taken: [] }));
        const column = this.program.addColumn(1, { unchanged: proposed.has(tutor.id) ? 1 : 0 });
        const duty = { column, teacher, shift, period };
        shift.duties.push(duty);
        teacher.duties.push(duty);
      }
      return shift;
    });
  }

  #incumbentsAt(course: Course, period: Period): Incumbent[] {
    return this.#incumbents.get(weekMinute(period))?.filter((incumbent) => incumbent.course === course.id) ?? [];
  }

  #limitStudents(): void {
    for (const { seats } of this.#candidates.values()) this.program.addLimit(seats, 1);
    for (const candidates of Map.groupBy(this.#candidates.values(), ({ request }) => request.student).values()) {
      if (candidates.length === 1) continue;
      for (const one of candidates) one.siblings = candidates.filter((other) => other !== one);
      for (const atOnce of overlappingSets(candidates.flatMap(({ seats }) => seats))) {
        if (atOnce.some(({ candidate }) => candidate !== atOnce[0]?.candidate)) this.program.addLimit(atOnce, 1);
      }
    }
  }

  #limitTutors(): void {
    for (const { duties, limit } of this.#teachers.values()) {
      this.program.addLimit(duties, limit);
      for (const atOnce of overlappingSets(duties)) this.program.addLimit(atOnce, 1);
    }
    for (const { duties, sittings } of this.#shifts.values()) {
      if (duties.length > 0) this.program.addRow(0, [...termsOf(duties, 1), ...termsOf(sittings, -1)], 0);
    }
  }
}

function partOf(sittings: Sitting[]): Part {
  const seats = sittings.flatMap((sitting) => sitting.seats);
  const duties = [...new Set(sittings.map(({ shift }) => shift))].flatMap((shift) => shift?.duties ?? []);
  return {
    sittings,
    candidates: [...new Set(seats.map(({ candidate }) => candidate))],
    duties,
    columns: [...seats, ...sittings, ...duties].flatMap(({ column }) => column ?? []),
  };
}
