import { sortBy } from 'es-toolkit/array';
import type { Board, Cohort } from './board.ts';
import type { Course, MatchRequest, MatchRoom, OpenClass, Period, PlannedClass } from './problem.ts';

export function countStudents(requests: readonly MatchRequest[]): number {
  return new Set(requests.map(({ student }) => student)).size;
}

/** Up to `size` of these requests that may share a new class, earlier ones first; none if staff dismissed them all. */
export function groupFrom(board: Board, requests: readonly MatchRequest[], size: number): MatchRequest[] {
  const newcomer = requests.find((request) => !board.allDismissed([request]));
  return newcomer ? onePerStudent([newcomer, ...requests], size) : [];
}

export function onePerStudent(requests: readonly MatchRequest[], most = Infinity): MatchRequest[] {
  const first = new Map<string, MatchRequest>();
  for (const request of requests) {
    if (first.size >= most) break;
    if (!first.has(request.student)) first.set(request.student, request);
  }
  return [...first.values()];
}

/** A free tutor's id, null if there is none and the course needs none, and undefined if the class cannot run. */
export function tutorFor(board: Board, course: Course, period: Period): string | null | undefined {
  const tutor = board.problem.tutors.find((one) => board.canTeach(one, course.id, period));
  return tutor?.id ?? (course.needsTutor ? undefined : null);
}

/**
 * A free room's id, null if the course needs none, and undefined if the class cannot run. It is the smallest that holds
 * a full class, or else the largest.
 */
export function roomFor(
  board: Board,
  course: Course,
  period: Period,
  moving?: PlannedClass,
): string | null | undefined {
  if (!course.needsRoom) return null;
  const free = sortBy(board.freeRooms(period, moving), [({ capacity }) => capacity ?? Number.MAX_SAFE_INTEGER]);
  return (free.find((room) => holds(room, course)) ?? free.at(-1))?.id;
}

export function holds({ capacity }: MatchRoom, { maxSize }: Course): boolean {
  return (capacity ?? Infinity) >= maxSize;
}

/** A class that is already there, in the timetable or in the plan. */
export interface Destination {
  period: Period;
  seatsLeft: number;
  /** Those whom the plan puts in it. */
  members: MatchRequest[];
  tutor: string | null;
  openClass?: OpenClass;
  /** Whether staff have said that this request is not to be in it. */
  excludes: (request: MatchRequest) => boolean;
}

export function destinationsIn(board: Board, { course, planned, openClasses }: Cohort): Destination[] {
  const existing = openClasses.map((openClass): Destination => {
    const members = board.joining(openClass);
    const excludes = (request: MatchRequest): boolean => board.isKeptOut(request, openClass);
    return { period: openClass, seatsLeft: board.seatsLeft(openClass), members, tutor: null, openClass, excludes };
  });
  const proposed = planned
    .filter(({ openClass }) => openClass === undefined)
    .map((one): Destination => ({
      period: board.periodOf(one),
      seatsLeft: (one.totalSpots ?? course.maxSize) - one.requests.length,
      members: board.membersOf(one),
      tutor: one.tutor,
      excludes: (request) => one.removed?.includes(request.id) || board.isDismissedAt(request, one),
    }));
  return [...existing, ...proposed];
}
