import type { Board, Cohort } from './board.ts';
import type { ExtraTime, WaitingOptions } from './findings.ts';
import { destinationsIn, groupFrom, missingMarks, tutorFor } from './groups.ts';
import { weekMinute } from './hours.ts';
import type { Hour, MatchRequest } from './problem.ts';

/** What one waiting student could do to get a class. A request that the board has placed needs no extra times. */
export function optionsFor(board: Board, requestId: string): WaitingOptions {
  const request = board.requests.get(requestId);
  const cohort = request && board.cohortOf(request);
  if (!request || !cohort) return { extraTimes: [], openClasses: [] };
  const own = board.placed.get(requestId);

  const openClasses = cohort.openClasses.flatMap((open) => {
    const seats = board.seatsLeft(open) + (own?.openClass === open.id ? 1 : 0);
    const marks = board.accepts(request, open) ? [] : missingMarks(request.marks, open);
    const isBarred = board.hasDeclined(request, open) || board.isKeptOut(request, open);
    return seats > 0 && marks && !isBarred && !board.studentClashes(request, open, own)
      ? [{ id: open.id, seats, marks }]
      : [];
  });
  return {
    extraTimes: own ? [] : extraTimesFor(board, cohort, request),
    openClasses: openClasses.sort((a, b) => a.marks.length - b.marks.length),
  };
}

function extraTimesFor(board: Board, cohort: Cohort, request: MatchRequest): ExtraTime[] {
  const { course } = cohort;
  const others = board.waitingIn(cohort).filter(({ student }) => student !== request.student);
  const completed = board.gatherings(others, course).flatMap(({ hour, requests }) => {
    const group = groupFrom(board, [request, ...requests], course.maxSize);
    const forms =
      group.length >= course.minSize && group.includes(request) && tutorFor(board, course, hour) !== undefined;
    return forms ? [{ hour, others: group.length - 1 }] : [];
  });
  const joined = destinationsIn(board, cohort)
    .filter(({ openClass, seatsLeft }) => !openClass && seatsLeft > 0)
    .map(({ hour, members }) => ({ hour, others: members.length }));

  const couldAdd = (hour: Hour): boolean =>
    !board.accepts(request, hour) && !board.hasDeclined(request, hour) && !board.studentClashes(request, hour);
  const byStart = new Map<number, ExtraTime>();
  for (const { hour, others: count } of [...joined, ...completed]) {
    const marks = missingMarks(request.marks, hour);
    if (!marks || !couldAdd(hour)) continue;
    byStart.set(weekMinute(hour), { weekday: hour.weekday, startMinute: hour.startMinute, marks, others: count });
  }
  return [...byStart.values()].sort(
    (a, b) => a.marks.length - b.marks.length || b.others - a.others || weekMinute(a) - weekMinute(b),
  );
}
