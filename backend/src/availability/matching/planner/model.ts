import { uniq } from 'es-toolkit/array';
import { weekMinute } from '../../../contract/week.ts';
import type { Board, Cohort } from '../board.ts';
import { cached, mergeOverlapping } from '../collections.ts';
import { countStudents } from '../groups.ts';
import { meetingsOf, overlappingSets } from '../periods.ts';
import type { Course, Incumbent, MatchRequest, MatchRoom, MatchTutor, OpenClass, Period } from '../problem.ts';
import type { Candidate, Part, Resource, Seat, Shift, Sitting } from './graph.ts';
import { Program, termsOf } from './program.ts';

/** In a sitting with more seats than this, a row for each costs more time than it saves. */
const LINKED_SEATS = 30;

/**
 * A problem as an integer program, and as the graph of the same choices. Classes are counted per sitting, and tutors and rooms
 * chosen per shift, not per class, so no search wades through plans that differ only in how classes are numbered.
 */
export class Model {
  readonly program = new Program();
  readonly sittings: Sitting[] = [];

  readonly #board: Board;
  readonly #candidates = new Map<MatchRequest, Candidate>();
  readonly #resources = new Map<MatchTutor | MatchRoom, Resource>();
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
    this.#limitResources();
    this.#pairSiblings();
  }

  /** The pieces that can be solved on their own, smallest first. */
  parts(): Part[] {
    const sittingsOf = ({ seats }: Candidate): Sitting[] => seats.map(({ sitting }) => sitting);
    const siblingsOf = ({ seats }: Candidate): Candidate[] =>
      uniq(seats.flatMap(({ pairings }) => pairings.map(({ sibling }) => sibling)));
    const linked = mergeOverlapping([
      ...this.#candidates.values().map((one) => [one, ...one.otherRequests, ...siblingsOf(one)].flatMap(sittingsOf)),
      ...this.#resources.values().map(({ duties }) => duties.flatMap(({ shift }) => shift.sittings)),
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
    const { minSize, maxSize, needsTutor, needsRoom } = cohort.course;
    const students = countStudents(requests);
    if (students < minSize || this.#board.allDismissed(requests)) return;
    const shifts = [
      ...(needsTutor ? [this.#tutorsAt(cohort.course, period)] : []),
      ...(needsRoom ? [this.#roomsAt(period)] : []),
    ];
    if (shifts.some(({ duties }) => duties.length === 0)) return;

    const sitting = this.#addSitting(cohort, period, requests, undefined);
    const useful = Math.min(Math.floor(students / minSize), Math.ceil(students / maxSize));
    const maxClasses = Math.min(useful, ...shifts.map(({ duties }) => duties.length));
    const column = program.addColumn(maxClasses, { fewClasses: -1 });
    Object.assign(sitting, { column, shifts, maxClasses });
    for (const shift of shifts) shift.sittings.push(sitting);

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
      shifts: [],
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
        otherRequests: [],
        seat: undefined,
      }));
      const column = this.program.addColumn(1, {
        placed: 1,
        waited: request.waitedDays,
        fewIfNeeded: this.#board.needsSpareMarks(request, period) ? -1 : 0,
        together:
          request.siblingsAt?.filter((slot) => meetingsOf(period).some((own) => weekMinute(own) === weekMinute(slot)))
            .length ?? 0,
        filledSeats: openClass ? 1 : 0,
        unchanged: proposed.has(request.id) ? 2 : 0,
      });
      const seat = { column, candidate, sitting, period, pairings: [] };
      sitting.seats.push(seat);
      candidate.seats.push(seat);
    }
    this.sittings.push(sitting);
    return sitting;
  }

  #tutorsAt(course: Course, period: Period): Shift {
    return cached(this.#shifts, `tutors ${weekMinute(period)} ${course.id}`, () => {
      const tutors = this.#board
        .freeTutors(course.id, period)
        .map((tutor) => this.#resourceOf(tutor, 'tutor', this.#board.classesLeft(tutor)));
      return this.#shiftOf(tutors, period, this.#incumbentsAt(course, period));
    });
  }

  #roomsAt(period: Period): Shift {
    return cached(this.#shifts, `rooms ${weekMinute(period)} ${period.minutes}`, () => {
      const rooms = this.#board.freeRooms(period).map((room) => this.#resourceOf(room, 'room', Infinity));
      return this.#shiftOf(rooms, period, this.#incumbents.get(weekMinute(period)) ?? []);
    });
  }

  #resourceOf(source: MatchTutor | MatchRoom, kind: Resource['kind'], limit: number): Resource {
    return cached(this.#resources, source, () => ({ kind, id: source.id, limit, duties: [], taken: [] }));
  }

  #shiftOf(resources: Resource[], period: Period, incumbents: Incumbent[]): Shift {
    const shift: Shift = { duties: [], sittings: [] };
    for (const resource of resources) {
      const isProposed = incumbents.some((incumbent) => incumbent[resource.kind] === resource.id);
      const duty = { column: this.program.addColumn(1, { unchanged: isProposed ? 1 : 0 }), resource, shift, period };
      shift.duties.push(duty);
      resource.duties.push(duty);
    }
    return shift;
  }

  #incumbentsAt(course: Course, period: Period): Incumbent[] {
    return this.#incumbents.get(weekMinute(period))?.filter((incumbent) => incumbent.course === course.id) ?? [];
  }

  #limitStudents(): void {
    for (const { seats } of this.#candidates.values()) this.program.addLimit(seats, 1);
    for (const candidates of Map.groupBy(this.#candidates.values(), ({ request }) => request.student).values()) {
      if (candidates.length === 1) continue;
      for (const one of candidates) one.otherRequests = candidates.filter((other) => other !== one);
      for (const atOnce of overlappingSets(candidates.flatMap(({ seats }) => seats))) {
        if (atOnce.some(({ candidate }) => candidate !== atOnce[0]?.candidate)) this.program.addLimit(atOnce, 1);
      }
    }
  }

  #pairSiblings(): void {
    const inFamilies = this.#candidates.values().filter(({ request }) => request.family !== undefined);
    for (const family of Map.groupBy(inFamilies, ({ request }) => request.family).values()) {
      for (const [index, one] of family.entries()) {
        for (const other of family.slice(index + 1))
          if (other.request.student !== one.request.student) this.#pair(one, other);
      }
    }
  }

  #pair(one: Candidate, other: Candidate): void {
    const byStart = ({ seats }: Candidate): Map<number, Seat[]> =>
      Map.groupBy(seats, ({ period }) => weekMinute(period));
    const ofOther = byStart(other);
    for (const [start, own] of byStart(one)) {
      const theirs = ofOther.get(start);
      if (!theirs) continue;
      const column = this.program.addColumn(1, { together: 1 });
      for (const [seats, sibling] of [
        [own, other],
        [theirs, one],
      ] as const) {
        this.program.addRow(0, [...termsOf(seats, 1), [column, -1]], Infinity);
        for (const seat of seats) seat.pairings.push({ column, sibling });
      }
    }
  }

  #limitResources(): void {
    for (const { duties, limit } of this.#resources.values()) {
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
  const duties = uniq(sittings.flatMap(({ shifts }) => shifts)).flatMap((shift) => shift.duties);
  const pairings = seats.flatMap((seat) => seat.pairings);
  return {
    sittings,
    candidates: [...new Set(seats.map(({ candidate }) => candidate))],
    duties,
    columns: uniq([...seats, ...sittings, ...duties, ...pairings].flatMap(({ column }) => column ?? [])),
  };
}
