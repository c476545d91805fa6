import { weekMinute } from '../../contract/week.ts';
import { Board } from './board.ts';
import type { Violation, RequestViolationKind, TutorViolationKind } from './findings.ts';
import type { Course, MatchRequest, PlannedClass, MatchingProblem } from './problem.ts';

/** Everything that stops this class from being added to the board. Leave the class itself off the board. */
export function violationsOfClass(board: Board, planned: PlannedClass): Violation[] {
  const course = board.courses.get(planned.course);
  if (!course) return [{ kind: 'unknown_course' }];
  const ofClass =
    planned.openClass === undefined ? violationsOfNew(board, planned, course) : violationsOfJoining(board, planned);
  const ofMembers = planned.requests.flatMap((request, index) =>
    violationsOfMember(board, planned, index).map((kind) => ({ kind, request })),
  );
  return [...ofClass, ...ofMembers];
}

/** Where two classes conflict, the fault is the later one's. */
export function violationsOfPlan(problem: MatchingProblem, classes: readonly PlannedClass[]): Violation[] {
  const board = new Board(problem);
  return classes.flatMap((planned) => {
    const violations = violationsOfClass(board, planned);
    board.add(planned);
    return violations;
  });
}

function violationsOfNew(
  board: Board,
  planned: PlannedClass,
  { minSize, maxSize, needsTutor, needsRoom }: Course,
): Violation[] {
  const { tutor } = planned;
  const members = board.membersOf(planned);
  const violations = violationsOfSize(planned, minSize, planned.totalSpots ?? maxSize);
  const isDismissed = board.allDismissed(members) || members.some((member) => board.isDismissedAt(member, planned));
  if (members.length > 0 && isDismissed) violations.push({ kind: 'dismissed' });
  if (tutor !== null) violations.push(...violationsOfTutor(board, planned, tutor).map((kind) => ({ kind, tutor })));
  else if (needsTutor) violations.push({ kind: 'no_tutor' });
  if (needsRoom && !board.freeRooms(board.periodOf(planned)).some(({ id }) => id === planned.room))
    violations.push({ kind: 'no_room' });
  return violations;
}

function violationsOfJoining(board: Board, planned: PlannedClass): Violation[] {
  const open = board.cohortOf(planned)?.openClasses.find(({ id }) => id === planned.openClass);
  if (!open || weekMinute(open) !== weekMinute(planned)) return [{ kind: 'unknown_class' }];
  const violations = violationsOfSize(planned, 1, board.seatsLeft(open));
  if (board.membersOf(planned).some((member) => board.isKeptOut(member, open))) violations.push({ kind: 'dismissed' });
  return violations;
}

function violationsOfSize({ requests }: PlannedClass, least: number, most: number): Violation[] {
  if (requests.length < least) return [{ kind: 'too_small', limit: least }];
  return requests.length > most ? [{ kind: 'too_large', limit: most }] : [];
}

function violationsOfMember(board: Board, planned: PlannedClass, index: number): RequestViolationKind[] {
  const [request, ...earlier] = planned.requests
    .slice(0, index + 1)
    .reverse()
    .map((id) => board.requests.get(id));
  if (!request) return ['unknown_request'];
  if (board.placed.has(request.id) || earlier.includes(request)) return ['placed_twice'];
  const period = board.periodOf(planned);
  const isSameStudent = (other: MatchRequest | undefined): boolean => other?.student === request.student;
  return failed([
    ['wrong_track', request.course !== planned.course || request.track !== planned.track],
    ['student_not_free', !board.accepts(request, period)],
    ['declined', board.hasDeclined(request, period)],
    ['student_clash', board.studentClashes(request, period) || earlier.some(isSameStudent)],
  ]);
}

function violationsOfTutor(board: Board, planned: PlannedClass, id: string): TutorViolationKind[] {
  const tutor = board.tutors.get(id);
  if (!tutor) return ['unknown_tutor'];
  const period = board.periodOf(planned);
  return failed([
    ['wrong_course', !tutor.courses.includes(planned.course)],
    ['tutor_not_free', !board.accepts(tutor, period)],
    ['tutor_clash', board.tutorClashes(tutor, period)],
    ['tutor_overloaded', board.classesLeft(tutor) <= 0],
  ]);
}

function failed<Kind extends string>(checks: [Kind, boolean][]): Kind[] {
  return checks.filter(([, fails]) => fails).map(([kind]) => kind);
}
