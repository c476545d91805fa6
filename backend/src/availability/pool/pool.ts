/** The school's state in the planner's terms, and the rules that lie between the planner and the proposals. */
import { createHash } from 'node:crypto';
import type { Track } from '../../contract/tracks.ts';
import {
  Board,
  faultsOfClass,
  type Fault,
  type Incumbent,
  type MatchRequest,
  type OpenClass,
  type PlannedClass,
  type Problem,
} from '../matching/index.ts';

/** The learners who may share a class. */
export interface Cohort {
  course: string;
  track: Track;
}

export interface PoolRequest extends MatchRequest {
  isContactable: boolean;
}

export interface PoolClass extends OpenClass {
  isPending: boolean;
  seatsTaken: number;
}

export interface Draft extends Incumbent {
  /** Null for the class type's largest size. */
  totalSpots: number | null;
  isEdited: boolean;
}

export interface Pool extends Problem {
  requests: PoolRequest[];
  openClasses: PoolClass[];
  /** The open proposals, oldest first. One may have stopped working since the last run. */
  proposals: Draft[];
  /** Class types that get no new classes. */
  archived: string[];
}

export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url');
}

export function boardOf(pool: Pool, { without }: { without?: string } = {}): Board {
  return new Board(
    pool,
    pool.proposals.filter(({ id }) => id !== without),
  );
}

/** The planner's rules, but for what staff may decide: the number of seats, and overruling a dismissal. */
export function faultsOfDraft(board: Board, draft: Draft): Fault[] {
  const { totalSpots, isEdited, requests } = draft;
  const faults = faultsOfClass(board, draft).filter(
    ({ kind }) => !(kind === 'dismissed' && isEdited) && !(kind === 'too_large' && totalSpots !== null),
  );
  return totalSpots !== null && requests.length > totalSpots
    ? [...faults, { kind: 'too_large', limit: totalSpots }]
    : faults;
}

export function withoutFaultyMembers(draft: Draft, faults: readonly Fault[]): Draft {
  const lost = new Set(faults.flatMap((fault) => ('request' in fault ? fault.request : [])));
  return { ...draft, requests: draft.requests.filter((id) => !lost.has(id)) };
}

/** Lays the drafts that still work on the board, less any member or optional tutor who no longer can. */
export function salvage(board: Board, drafts: readonly Draft[]): Draft[] {
  return drafts.flatMap((draft) => {
    const faults = faultsOfDraft(board, draft);
    const tutor = faults.some((fault) => 'tutor' in fault) ? null : draft.tutor;
    const rest = { ...withoutFaultyMembers(draft, faults), tutor };
    if (faultsOfDraft(board, rest).length > 0) return [];
    board.add(rest);
    return [rest];
  });
}

export function editedIn(pool: Pool): Draft[] {
  return pool.proposals.filter(({ isEdited }) => isEdited);
}

/** Leaves out the cohorts in which nobody can be placed, so that a quiet school seldom starts the planner's thread. */
function hopefulIn(board: Board): MatchRequest[] {
  return board.cohorts.flatMap((cohort) => {
    const { course, openClasses } = cohort;
    const waiting = board.waitingIn(cohort);
    const isHopeful =
      openClasses.some((open) => open.seats > 0 && waiting.some((request) => board.suits(request, open))) ||
      board.gatherings(waiting, course).some(({ requests }) => requests.length >= course.minSize);
    return isHopeful ? waiting : [];
  });
}

/** What is left for the planner once the edited proposals have their learners, tutors and seats. */
export function problemAroundEdits(pool: Pool): Problem {
  const board = new Board(pool);
  const edited = salvage(board, editedIn(pool));
  const taken = edited.flatMap((draft) =>
    board.membersOf(draft).map(({ student }) => ({ ...board.hourOf(draft), student })),
  );
  return {
    courses: pool.courses,
    requests: hopefulIn(board),
    tutors: pool.tutors.map((tutor) => ({
      ...tutor,
      maxClasses: tutor.maxClasses === null ? null : board.classesLeft(tutor),
      busy: [...(tutor.busy ?? []), ...board.plannedFor(tutor).map((planned) => board.hourOf(planned))],
    })),
    busyStudents: [...(pool.busyStudents ?? []), ...taken],
    openClasses: pool.openClasses.map((open) => ({ ...open, seats: board.seatsLeft(open) })),
    dismissed: pool.dismissed,
    incumbents: pool.proposals.filter(({ id }) => !edited.some((draft) => draft.id === id)),
  };
}

/** What a decision on this class rests on: its members' times and level, its sizes, and who could teach it. */
export function inputsOf(board: Board, planned: PlannedClass): string {
  const members = planned.requests.toSorted().map((id) => board.requests.get(id));
  const hour = board.hourOf(planned);
  const tutors = board.problem.tutors.filter(
    (tutor) => tutor.courses.includes(planned.course) && board.accepts(tutor, hour),
  );
  return digest([
    members.map((member) => member && [member.id, member.track, member.marks]),
    [hour.weekday, hour.startMinute, hour.minutes],
    planned.openClass ?? [board.courses.get(planned.course), tutors.map(({ id }) => id)],
  ]);
}
