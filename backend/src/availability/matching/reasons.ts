import type { Board, Cohort } from './board.ts';
import { append } from './collections.ts';
import type { Reason } from './findings.ts';
import { countStudents, destinationsIn, roomFor, tutorFor, type Destination } from './groups.ts';
import type { MatchRequest } from './problem.ts';

const PRECEDENCE: readonly Reason[] = [
  'ready',
  'no_room',
  'no_tutor',
  'dismissed',
  'seats_taken',
  'clash',
  'declined',
  'classmate_declined',
];

/** One reason for each request that the board leaves unplaced. */
export function reasonsFor(board: Board): Map<string, Reason> {
  return new Map(board.cohorts.flatMap((cohort) => reasonsIn(board, cohort)));
}

function reasonsIn(board: Board, cohort: Cohort): [string, Reason][] {
  const { course } = cohort;
  const waiting = board.waitingIn(cohort);
  const found = new Map<MatchRequest, Reason[]>();

  for (const { period, requests: marked } of board.gatherings(waiting, course, { byMarksAlone: true })) {
    const areEnough = (requests: MatchRequest[], reason: Reason): boolean => {
      if (countStudents(requests) < course.minSize) return false;
      for (const request of requests) append(found, request, reason);
      return true;
    };
    const willing = marked.filter((request) => !board.hasDeclined(request, period));
    const unbooked = willing.filter((request) => !board.studentClashes(request, period));
    const free = unbooked.filter((request) => !board.isDismissedAt(request, period));
    // Whoever is among enough at one step gets the reason why the next might fail. A later step's reason goes first.
    if (!areEnough(marked, 'classmate_declined') || !areEnough(willing, 'clash')) continue;
    if (free.length < unbooked.length) areEnough(unbooked, 'dismissed');
    if (countStudents(free) < course.minSize) continue;
    const newcomers = free.filter((request) => !board.allDismissed([request]));
    const withTutor = roomFor(board, course, period) === undefined ? 'no_room' : 'ready';
    const reason = tutorFor(board, course, period) === undefined ? 'no_tutor' : withTutor;
    for (const request of free) {
      const hasNewcomer = newcomers.some(
        (one) => one === request || (one.student !== request.student && course.maxSize > 1),
      );
      append(found, request, hasNewcomer ? reason : 'dismissed');
    }
  }
  for (const destination of destinationsIn(board, cohort)) {
    for (const request of waiting) {
      const reason = reasonAt(board, request, destination);
      if (reason) append(found, request, reason);
    }
  }

  for (const request of waiting) {
    const periods = request.declined?.length ? board.acceptedPeriods(request, course.lessonMinutes) : [];
    if (periods.some((period) => board.hasDeclined(request, period))) append(found, request, 'declined');
  }

  const otherwise = countStudents(cohort.requests) < course.minSize ? 'too_few' : 'no_shared_hour';
  return waiting.map((one) => [one.id, PRECEDENCE.find((reason) => found.get(one)?.includes(reason)) ?? otherwise]);
}

function reasonAt(board: Board, request: MatchRequest, destination: Destination): Reason | undefined {
  const { period, seatsLeft, members, openClass, excludes } = destination;
  if (!board.wants(request, period)) return undefined;
  if (excludes(request)) return 'dismissed';
  const neverHadRoom = seatsLeft <= 0 && members.length === 0;
  if (neverHadRoom) return undefined;
  if (board.studentClashes(request, period)) return 'clash';
  if (seatsLeft > 0) return 'ready';

  const shorterWaits = members.filter(({ waitedDays }) => waitedDays < request.waitedDays);
  if (shorterWaits.length === 0) return 'seats_taken';
  const canReplace = (member: MatchRequest): boolean =>
    openClass !== undefined || !board.allDismissed([request, ...members.filter((other) => other !== member)]);
  return shorterWaits.some(canReplace) ? 'ready' : 'dismissed';
}
