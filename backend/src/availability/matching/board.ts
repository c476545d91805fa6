import { difference, uniq } from 'es-toolkit/array';
import {
  acceptedStarts,
  accepting,
  DEFAULT_GRID,
  isOnGrid,
  MARK_MINUTES,
  marksUnder,
  type FreeTimes,
  type Grid,
  type Mark,
} from '../../contract/marks.ts';
import { weekMinute, type Slot } from '../../contract/week.ts';
import { append, byId, cached } from './collections.ts';
import { meetingsOf, overlap, periodAt, slotAt } from './periods.ts';
import type {
  Course,
  MatchingProblem,
  MatchRequest,
  MatchRoom,
  MatchTutor,
  OpenClass,
  Period,
  PlannedClass,
} from './problem.ts';

/** The requests that may share a class, and the classes they may join. */
export interface Cohort {
  course: Course;
  track: string;
  /** Longest wait first. */
  requests: MatchRequest[];
  openClasses: OpenClass[];
  planned: PlannedClass[];
}

export interface Gathering {
  period: Period;
  requests: MatchRequest[];
}

/** A lesson in someone's week, with the planned class that put it there, if one did. */
interface Booking {
  period: Period;
  planned?: PlannedClass;
}

/** A problem with some classes laid on it: who is placed, and who is free when. */
export class Board {
  readonly problem: MatchingProblem;
  readonly grid: Grid;
  readonly courses: Map<string, Course>;
  readonly requests: Map<string, MatchRequest>;
  readonly tutors: Map<string, MatchTutor>;
  readonly openClasses: Map<string, OpenClass>;
  /** The class of each placed request. */
  readonly placed = new Map<string, PlannedClass>();

  readonly #cohorts = new Map<string, Map<string, Cohort>>();
  readonly #studentWeeks = new Map<string, Booking[]>();
  readonly #tutorWeeks = new Map<string, Booking[]>();
  readonly #roomWeeks = new Map<string, Booking[]>();
  readonly #loads = new Map<string, number>();
  readonly #joining = new Map<string, MatchRequest[]>();
  readonly #starts = new Map<number, Map<FreeTimes, Set<number>>>();
  readonly #firmTimes = new Map<MatchRequest, FreeTimes>();
  readonly #dismissed = new Set<string>();
  readonly #dismissedStarts = new Map<string, number[]>();
  readonly #keptOut = new Map<string, string[]>();

  constructor(problem: MatchingProblem, classes: readonly PlannedClass[] = []) {
    this.problem = problem;
    this.grid = problem.grid ?? DEFAULT_GRID;
    this.courses = byId(problem.courses);
    this.requests = byId(problem.requests);
    this.tutors = byId(problem.tutors);
    this.openClasses = byId(problem.openClasses ?? []);

    for (const request of problem.requests.toSorted((a, b) => b.waitedDays - a.waitedDays)) {
      this.cohortOf(request)?.requests.push(request);
    }
    for (const open of this.openClasses.values()) this.cohortOf(open)?.openClasses.push(open);
    for (const period of problem.busyStudents ?? []) append(this.#studentWeeks, period.student, { period });
    for (const { id, busy = [] } of problem.tutors) for (const period of busy) append(this.#tutorWeeks, id, { period });

    for (const { id, busy = [] } of problem.rooms ?? [])
      for (const period of busy) append(this.#roomWeeks, id, { period });
    for (const { requests, openClass, starts = [] } of problem.dismissed ?? []) {
      for (const id of requests) {
        if (openClass === undefined) this.#dismissed.add(id);
        else append(this.#keptOut, id, openClass);
        for (const start of starts) append(this.#dismissedStarts, id, weekMinute(start));
      }
    }
    for (const planned of classes) this.add(planned);
  }

  get cohorts(): Cohort[] {
    return [...this.#cohorts.values()].flatMap((tracks) => [...tracks.values()]);
  }

  /** Undefined for an unknown course. */
  cohortOf({ course: id, track }: { course: string; track: string }): Cohort | undefined {
    const course = this.courses.get(id);
    if (!course) return undefined;
    const tracks = cached(this.#cohorts, id, () => new Map<string, Cohort>());
    return cached(tracks, track, () => ({ course, track, requests: [], openClasses: [], planned: [] }));
  }

  add(planned: PlannedClass): void {
    const booking = { period: this.periodOf(planned), planned };
    this.cohortOf(planned)?.planned.push(planned);
    for (const request of this.membersOf(planned)) {
      this.placed.set(request.id, planned);
      append(this.#studentWeeks, request.student, booking);
      if (planned.openClass !== undefined) append(this.#joining, planned.openClass, request);
    }
    if (planned.room) append(this.#roomWeeks, planned.room, booking);
    if (planned.tutor !== null) {
      append(this.#tutorWeeks, planned.tutor, booking);
      this.#loads.set(planned.tutor, (this.#loads.get(planned.tutor) ?? 0) + 1);
    }
  }

  periodOf(planned: PlannedClass): Period {
    const open = planned.openClass === undefined ? undefined : this.openClasses.get(planned.openClass);
    return open ?? periodAt(planned, this.courses.get(planned.course)?.lessonMinutes ?? 0);
  }

  membersOf(planned: PlannedClass): MatchRequest[] {
    return planned.requests.flatMap((id) => this.requests.get(id) ?? []);
  }

  waitingIn(cohort: Cohort): MatchRequest[] {
    return cohort.requests.filter(({ id }) => !this.placed.has(id));
  }

  /** Those whom the planned classes add to an existing one. */
  joining(open: OpenClass): MatchRequest[] {
    return this.#joining.get(open.id) ?? [];
  }

  seatsLeft(open: OpenClass): number {
    return open.seats - this.joining(open).length;
  }

  /** The hours of that length on the grid that a person's marks accept, in week order. */
  acceptedPeriods(person: FreeTimes, minutes: number): Period[] {
    return [...this.#startsOf(person, minutes)]
      .map((start) => periodAt(slotAt(start), minutes))
      .filter((period) => isOnGrid(this.grid, period));
  }

  accepts(person: FreeTimes, period: Period): boolean {
    const isPlain = !period.also && period.startMinute % MARK_MINUTES === 0;
    return isPlain
      ? this.#startsOf(person, period.minutes).has(weekMinute(period))
      : meetingsOf(period).every(accepting(person, period.minutes));
  }

  /** For a request that accepts the period. */
  needsSpareMarks(request: MatchRequest, period: Period): boolean {
    if (!request.ifNeeded?.length) return false;
    const firm = cached(this.#firmTimes, request, () => ({
      ...request,
      marks: difference(request.marks, request.ifNeeded ?? []),
    }));
    return !this.accepts(firm, period);
  }

  /** The marks to add for all of its lessons to be free, or undefined if one of them is off the grid. */
  missingMarks({ marks, gridLastMinute = 0 }: FreeTimes, period: Period): Mark[] | undefined {
    const meetings = meetingsOf(period);
    if (!meetings.every((meeting) => isOnGrid(this.grid, meeting))) return undefined;
    const last = Math.max(gridLastMinute, this.grid.lastMinute);
    return difference(uniq(meetings.flatMap((meeting) => marksUnder(meeting, period.minutes, last))), marks);
  }

  hasDeclined(request: MatchRequest, slot: Slot): boolean {
    return request.declined?.some((declined) => weekMinute(declined) === weekMinute(slot)) ?? false;
  }

  wants(request: MatchRequest, period: Period): boolean {
    return this.accepts(request, period) && !this.hasDeclined(request, period);
  }

  /** `moving` is a planned class that is being changed, so that it does not stand in its own way. */
  studentClashes({ student }: MatchRequest, period: Period, moving?: PlannedClass): boolean {
    return clashes(this.#studentWeeks.get(student), period, moving);
  }

  suits(request: MatchRequest, period: Period, moving?: PlannedClass): boolean {
    return this.wants(request, period) && !this.studentClashes(request, period, moving);
  }

  /** Whether nothing but its marks could keep the request from a new class then. */
  couldStart(request: MatchRequest, period: Period): boolean {
    return (
      !this.hasDeclined(request, period) &&
      !this.studentClashes(request, period) &&
      !this.isDismissedAt(request, period)
    );
  }

  /** Each start at which some of these requests could be in a new class, with those that could. */
  gatherings(requests: readonly MatchRequest[], { lessonMinutes }: Course, { byMarksAlone = false } = {}): Gathering[] {
    const found = new Map<number, Gathering>();
    for (const request of requests) {
      for (const period of this.acceptedPeriods(request, lessonMinutes)) {
        if (!byMarksAlone && !this.couldStart(request, period)) continue;
        cached(found, weekMinute(period), () => ({ period, requests: [] })).requests.push(request);
      }
    }
    return [...found.values()].sort((a, b) => weekMinute(a.period) - weekMinute(b.period));
  }

  tutorClashes({ id }: MatchTutor, period: Period, moving?: PlannedClass): boolean {
    return clashes(this.#tutorWeeks.get(id), period, moving);
  }

  plannedFor({ id }: MatchTutor): PlannedClass[] {
    return this.#tutorWeeks.get(id)?.flatMap(({ planned }) => planned ?? []) ?? [];
  }

  classesLeft({ id, maxClasses }: MatchTutor, moving?: PlannedClass): number {
    return (maxClasses ?? Infinity) - (this.#loads.get(id) ?? 0) + (moving?.tutor === id ? 1 : 0);
  }

  canTeach(tutor: MatchTutor, course: string, period: Period, moving?: PlannedClass): boolean {
    return (
      tutor.courses.includes(course) &&
      this.classesLeft(tutor, moving) > 0 &&
      this.accepts(tutor, period) &&
      !this.tutorClashes(tutor, period, moving)
    );
  }

  freeTutors(course: string, period: Period, moving?: PlannedClass): MatchTutor[] {
    return this.problem.tutors.filter((tutor) => this.canTeach(tutor, course, period, moving));
  }

  freeRooms(period: Period, moving?: PlannedClass): MatchRoom[] {
    return this.problem.rooms?.filter(({ id }) => !clashes(this.#roomWeeks.get(id), period, moving)) ?? [];
  }

  plannedIn({ id }: MatchRoom): PlannedClass[] {
    return this.#roomWeeks.get(id)?.flatMap(({ planned }) => planned ?? []) ?? [];
  }

  /** Whether staff turned down every one of these requests for a new class. */
  allDismissed(requests: readonly { id: string }[]): boolean {
    return requests.every(({ id }) => this.#dismissed.has(id));
  }

  isDismissedAt({ id }: MatchRequest, slot: Slot): boolean {
    return this.#dismissedStarts.get(id)?.includes(weekMinute(slot)) ?? false;
  }

  isKeptOut({ id }: MatchRequest, open: OpenClass): boolean {
    return this.#keptOut.get(id)?.includes(open.id) ?? false;
  }

  #startsOf(person: FreeTimes, minutes: number): Set<number> {
    const known = cached(this.#starts, minutes, () => new Map<FreeTimes, Set<number>>());
    return cached(known, person, () => new Set(acceptedStarts(person, minutes).map(weekMinute)));
  }
}

function clashes(week: Booking[] | undefined, period: Period, moving: PlannedClass | undefined): boolean {
  return week?.some((booking) => (!moving || booking.planned !== moving) && overlap(booking.period, period)) ?? false;
}
