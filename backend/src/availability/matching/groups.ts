import { GRID_MINUTES, type Mark, markOf, parseMark } from '../../contract/week.ts';
import type { Board, Cohort } from './board.ts';
import type { Course, Hour, MatchRequest, OpenClass } from './problem.ts';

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
export function tutorFor(board: Board, course: Course, hour: Hour): string | null | undefined {
  const tutor = board.problem.tutors.find((one) => board.canTeach(one, course.id, hour));
  return tutor?.id ?? (course.needsTutor ? undefined : null);
}

/** The marks to add for the whole lesson to be free, or undefined if its start cannot be marked. */
export function missingMarks(marks: readonly Mark[], hour: Hour): Mark[] | undefined {
  if (!parseMark(markOf(hour))) return undefined;
  return GRID_MINUTES.filter((minute) => minute >= hour.startMinute && minute < hour.startMinute + hour.minutes)
    .map((startMinute) => markOf({ weekday: hour.weekday, startMinute }))
    .filter((mark) => !marks.includes(mark));
}

/** A class that is already there, in the timetable or in the plan. */
export interface Destination {
  hour: Hour;
  seatsLeft: number;
  /** Those whom the plan puts in it. */
  members: MatchRequest[];
  tutor: string | null;
  openClass?: OpenClass;
}

export function destinationsIn(board: Board, { course, planned, openClasses }: Cohort): Destination[] {
  const existing = openClasses.map((openClass): Destination => {
    const members = board.joining(openClass);
    return { hour: openClass, seatsLeft: board.seatsLeft(openClass), members, tutor: null, openClass };
  });
  const proposed = planned
    .filter(({ openClass }) => openClass === undefined)
    .map((one): Destination => {
      const seatsLeft = course.maxSize - one.requests.length;
      return { hour: board.hourOf(one), seatsLeft, members: board.membersOf(one), tutor: one.tutor };
    });
  return [...existing, ...proposed];
}
