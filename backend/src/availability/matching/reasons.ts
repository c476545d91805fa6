import type { Board, Cohort } from './board.ts';
import { append } from './collections.ts';
import type { Reason } from './findings.ts';
import { countStudents, type Destination, destinationsIn, tutorFor } from './groups.ts';
import type { MatchRequest } from './problem.ts';

const PRECEDENCE: readonly Reason[] = ['ready', 'no_tutor', 'dismissed', 'seats_taken', 'clash'];

/** One reason for each request that the board leaves unplaced. */
export function reasonsFor(board: Board): Map<string, Reason> {
  return new Map(board.cohorts.flatMap((cohort) => reasonsIn(board, cohort)));
}

function reasonsIn(board: Board, cohort: Cohort): [string, Reason][] {
  const { course } = cohort;
  const waiting = board.waitingIn(cohort);
  const found = new Map<MatchRequest, Reason[]>();

  for (const { hour, requests: willing } of board.gatherings(waiting, course, { despiteClashes: true })) {
    if (countStudents(willing) < course.minSize) continue;
    for (const request of willing) append(found, request, 'clash');
    const free = willing.filter((request) => !board.studentClashes(request, hour));
    if (countStudents(free) < course.minSize) continue;
    const newcomers = free.filter((request) => !board.allDismissed([request]));
    const reason = tutorFor(board, course, hour) === undefined ? 'no_tutor' : 'ready';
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

  const otherwise = countStudents(cohort.requests) < course.minSize ? 'too_few' : 'no_shared_hour';
  return waiting.map((one) => [one.id, PRECEDENCE.find((reason) => found.get(one)?.includes(reason)) ?? otherwise]);
}

function reasonAt(board: Board, request: MatchRequest, destination: Destination): Reason | undefined {
  const { hour, seatsLeft, members, openClass } = destination;
  const neverHadRoom = seatsLeft <= 0 && members.length === 0;
  if (neverHadRoom || !board.wants(request, hour)) return undefined;
  if (board.studentClashes(request, hour)) return 'clash';
  if (openClass && board.isKeptOut(request, openClass)) return 'dismissed';
  if (seatsLeft > 0) return 'ready';

  const shorterWaits = members.filter(({ waitedDays }) => waitedDays < request.waitedDays);
  if (shorterWaits.length === 0) return 'seats_taken';
  const canReplace = (member: MatchRequest): boolean =>
    openClass !== undefined || !board.allDismissed([request, ...members.filter((other) => other !== member)]);
  return shorterWaits.some(canReplace) ? 'ready' : 'dismissed';
}
