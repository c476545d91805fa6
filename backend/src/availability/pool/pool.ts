/** The school's state in the planner's terms, and the rules that lie between the planner and the proposals. */
import type { AgeBand, Track } from '../../contract/tracks.ts';
import type { Slot } from '../../contract/week.ts';
import { roomFor } from '../matching/groups.ts';
import {
  Board,
  violationsOfClass,
  type Incumbent,
  type MatchingProblem,
  type MatchRequest,
  type OpenClass,
  type Violation,
} from '../matching/index.ts';
import type { Period } from '../matching/problem.ts';

/** Learners may share a class when these agree. */
export interface CourseTrack {
  course: string;
  track: Track;
}

export interface PoolRequest extends MatchRequest {
  isInvited: boolean;
}

export interface PoolClass extends OpenClass {
  isPending: boolean;
  seatsTaken: number;
}

export interface ProposedClass extends Incumbent {
  totalSpots: number | null;
  isEdited: boolean;
}

export interface Pool extends MatchingProblem {
  requests: PoolRequest[];
  openClasses: PoolClass[];
  /** The open proposals, oldest first. One may have stopped working since the last run. */
  proposals: ProposedClass[];
  /** The class types' own levels, each type's from its lowest. */
  levels: (CourseTrack & { ageBands: AgeBand[] })[];
  /** Class types that get no new classes. */
  archived: string[];
}

export function boardOf(pool: Pool, { without }: { without?: string } = {}): Board {
  return new Board(
    pool,
    pool.proposals.filter(({ id }) => id !== without),
  );
}

/** The planner's rules, except that staff may overrule a dismissal. */
export function violationsOf(board: Board, proposed: ProposedClass): Violation[] {
  return violationsOfClass(board, proposed).filter(({ kind }) => !(kind === 'dismissed' && proposed.isEdited));
}

export function withoutMembersAtFault(proposed: ProposedClass, violations: readonly Violation[]): ProposedClass {
  const lost = new Set(violations.flatMap((violation) => ('request' in violation ? violation.request : [])));
  return { ...proposed, requests: proposed.requests.filter((id) => !lost.has(id)) };
}

/** With the room that it has while that is free, and otherwise with another, if its class type needs one. */
export function withRoom(board: Board, proposed: ProposedClass): ProposedClass {
  const [course, period] = [board.courses.get(proposed.course), board.periodOf(proposed)];
  if (!course?.needsRoom || proposed.openClass) return { ...proposed, room: null };
  if (board.freeRooms(period).some(({ id }) => id === proposed.room)) return proposed;
  return { ...proposed, room: roomFor(board, course, period) ?? null };
}

/** Lays the proposals that still work on the board, less any member or optional tutor who no longer can. */
export function salvage(board: Board, proposals: readonly ProposedClass[]): ProposedClass[] {
  return proposals.flatMap((proposed) => {
    const violations = violationsOf(board, proposed);
    const tutor = violations.some((violation) => 'tutor' in violation) ? null : proposed.tutor;
    const rest = withRoom(board, { ...withoutMembersAtFault(proposed, violations), tutor });
    if (violationsOf(board, rest).length > 0) return [];
    board.add(rest);
    return [rest];
  });
}

export function editedIn(pool: Pool): ProposedClass[] {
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

/** What is left for the planner once the edited proposals have their learners, tutors, rooms and seats. */
export function problemAroundEdits(pool: Pool): MatchingProblem {
  const board = new Board(pool);
  const edited = salvage(board, editedIn(pool));
  const inEdited = edited.flatMap((proposed) => board.membersOf(proposed));
  const taken = edited.flatMap((proposed) =>
    board.membersOf(proposed).map(({ student }) => ({ ...board.periodOf(proposed), student })),
  );
  return {
    courses: pool.courses,
    grid: pool.grid,
    requests: hopefulIn(board).map((request) => {
      const siblings = request.family
        ? inEdited.filter(({ family, student }) => family === request.family && student !== request.student)
        : [];
      return {
        ...request,
        siblingsAt: [...(request.siblingsAt ?? []), ...siblings.flatMap(({ id }) => board.placed.get(id) ?? [])],
      };
    }),
    rooms: pool.rooms?.map((room) => ({
      ...room,
      busy: [...(room.busy ?? []), ...board.plannedIn(room).map((planned) => board.periodOf(planned))],
    })),
    tutors: pool.tutors.map((tutor) => ({
      ...tutor,
      maxClasses: tutor.maxClasses === null ? null : board.classesLeft(tutor),
      busy: [...(tutor.busy ?? []), ...board.plannedFor(tutor).map((planned) => board.periodOf(planned))],
    })),
    busyStudents: [...(pool.busyStudents ?? []), ...taken],
    openClasses: pool.openClasses.map((open) => ({ ...open, seats: board.seatsLeft(open) })),
    dismissed: pool.dismissed,
    incumbents: pool.proposals.filter(({ id }) => !edited.some((proposed) => proposed.id === id)),
  };
}

export function periodOfClass({
  meetings,
  lessonMinutes,
}: {
  meetings: readonly Slot[];
  lessonMinutes: number;
}): Period {
  const [first, ...also] = meetings.map(({ weekday, startMinute }) => ({ weekday, startMinute }));
  return { ...first!, minutes: lessonMinutes, ...(also.length > 0 && { also }) };
}
