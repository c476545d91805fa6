/** How long a dismissal lasts, and how far it reaches. */
import { createHash } from 'node:crypto';
import type { Board, Dismissal, MatchRequest, PlannedClass } from '../matching/index.ts';
import type { Course } from '../matching/problem.ts';

/** What staff had before them when they decided on a proposal. */
export interface Grounds {
  /** A digest of its members' times and level, its sizes, and who could teach it. A dismissal ends when that changes. */
  inputs: string | null;
  knownRequests: string[] | null;
}

export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url');
}

function digestOf({ id, marks }: MatchRequest): string {
  return digest([id, marks]).slice(0, 12);
}

/** Digests are stored, so a rule that was added since counts only where it is on. */
function rulesOf(course: Course | undefined): Course | undefined {
  return course && { ...course, needsRoom: course.needsRoom || undefined };
}

export function groundsOf(board: Board, planned: PlannedClass): Grounds {
  const members = planned.requests.toSorted().map((id) => board.requests.get(id));
  const period = board.periodOf(planned);
  const tutors = board.problem.tutors.filter(
    (tutor) => tutor.courses.includes(planned.course) && board.accepts(tutor, period),
  );
  const inputs = digest([
    members.map((member) => member && [member.id, member.track, member.marks]),
    [period.weekday, period.startMinute, period.minutes],
    planned.openClass ?? [rulesOf(board.courses.get(planned.course)), tutors.map(({ id }) => id)],
  ]);
  return { inputs, knownRequests: board.cohortOf(planned)?.requests.map(digestOf) ?? [] };
}

/**
 * The members stay out of every start that they share, or they would come back mixed with the others who were waiting
 * then. A start opens again when a request that is new or changed since accepts it.
 */
export function dismissalOf(board: Board, proposal: PlannedClass & Grounds): Dismissal {
  const { requests, openClass, knownRequests } = proposal;
  const [first, ...others] = board.membersOf(proposal);
  if (!first || !knownRequests || openClass) return { requests, openClass };
  const known = new Set(knownRequests);
  const newcomers = board.cohortOf(proposal)?.requests.filter((request) => !known.has(digestOf(request))) ?? [];
  const starts = board
    .acceptedPeriods(first, board.periodOf(proposal).minutes)
    .filter((period) => others.every((member) => board.accepts(member, period)))
    .filter((period) => !newcomers.some((newcomer) => board.accepts(newcomer, period)));
  return { requests, starts };
}
