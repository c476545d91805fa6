import { weekMinute } from '../../contract/week.ts';
import type { Board, Cohort, Gathering } from './board.ts';
import { cached } from './collections.ts';
import type { ExtraTime, WaitingOptions } from './findings.ts';
import { destinationsIn, groupFrom, roomFor, tutorFor } from './groups.ts';
import type { Period, MatchRequest } from './problem.ts';

/** The starts at which each cohort's unplaced students gather and could have a tutor and a room. */
export type Openings = Map<Cohort, Gathering[]>;

/**
 * What one waiting student could do to get a class. A request that the board has placed needs no extra times. When
 * asking about many on one board, pass the same `openings` each time.
 */
export function optionsFor(board: Board, requestId: string, openings: Openings = new Map()): WaitingOptions {
  const request = board.requests.get(requestId);
  const cohort = request && board.cohortOf(request);
  if (!request || !cohort) return { extraTimes: [], openClasses: [] };
  const own = board.placed.get(requestId);

  const openClasses = cohort.openClasses.flatMap((open) => {
    const seats = board.seatsLeft(open) + (own?.openClass === open.id ? 1 : 0);
    const marks = board.accepts(request, open) ? [] : board.missingMarks(request, open);
    const isBarred = board.hasDeclined(request, open) || board.isKeptOut(request, open);
    return seats > 0 && marks && !isBarred && !board.studentClashes(request, open, own)
      ? [{ id: open.id, seats, marks }]
      : [];
  });
  return {
    extraTimes: own ? [] : extraTimesFor(board, cohort, request, openings),
    openClasses: openClasses.sort((a, b) => a.marks.length - b.marks.length),
  };
}

function extraTimesFor(board: Board, cohort: Cohort, request: MatchRequest, openings: Openings): ExtraTime[] {
  const { course } = cohort;
  const gatherings = cached(openings, cohort, () =>
    board
      .gatherings(board.waitingIn(cohort), course)
      .filter(
        ({ period }) => tutorFor(board, course, period) !== undefined && roomFor(board, course, period) !== undefined,
      ),
  );
  const completed = gatherings.flatMap(({ period, requests }) => {
    const others = requests.filter(({ student }) => student !== request.student);
    const group = groupFrom(board, [request, ...others], course.maxSize);
    const forms = others.length > 0 && group.length >= course.minSize && group.includes(request);
    return forms ? [{ period, others: group.length - 1 }] : [];
  });
  const joined = destinationsIn(board, cohort)
    .filter(({ openClass, seatsLeft, excludes }) => !openClass && seatsLeft > 0 && !excludes(request))
    .map(({ period, members }) => ({ period, others: members.length }));

  const couldAdd = (period: Period): boolean => !board.accepts(request, period) && board.couldStart(request, period);
  const byStart = new Map<number, ExtraTime>();
  for (const { period, others: count } of [...joined, ...completed]) {
    const marks = board.missingMarks(request, period);
    if (!marks || !couldAdd(period)) continue;
    byStart.set(weekMinute(period), { weekday: period.weekday, startMinute: period.startMinute, marks, others: count });
  }
  return [...byStart.values()].sort(
    (a, b) => a.marks.length - b.marks.length || b.others - a.others || weekMinute(a) - weekMinute(b),
  );
}
