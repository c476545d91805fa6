import { Board } from './board.ts';
import type { Fault, RequestFaultKind, TutorFaultKind } from './findings.ts';
import { weekMinute } from './hours.ts';
import type { Course, MatchRequest, PlannedClass, Problem } from './problem.ts';

/** Everything that stops this class from being added to the board. Leave the class itself off the board. */
export function faultsOfClass(board: Board, draft: PlannedClass): Fault[] {
  const course = board.courses.get(draft.course);
  if (!course) return [{ kind: 'unknown_course' }];
  const ofClass = draft.openClass === undefined ? faultsOfNew(board, draft, course) : faultsOfJoining(board, draft);
  const ofMembers = draft.requests.flatMap((request, index) =>
    faultsOfMember(board, draft, index).map((kind) => ({ kind, request })),
  );
  return [...ofClass, ...ofMembers];
}

/** Where two classes conflict, the fault is the later one's. */
export function faultsOfPlan(problem: Problem, classes: readonly PlannedClass[]): Fault[] {
  const board = new Board(problem);
  return classes.flatMap((planned) => {
    const faults = faultsOfClass(board, planned);
    board.add(planned);
    return faults;
  });
}

function faultsOfNew(board: Board, draft: PlannedClass, { minSize, maxSize, needsTutor }: Course): Fault[] {
  const { tutor } = draft;
  const members = board.membersOf(draft);
  const faults = faultsOfSize(draft, minSize, maxSize);
  if (members.length > 0 && board.allDismissed(members)) faults.push({ kind: 'dismissed' });
  if (tutor !== null) faults.push(...faultsOfTutor(board, draft, tutor).map((kind) => ({ kind, tutor })));
  else if (needsTutor) faults.push({ kind: 'no_tutor' });
  return faults;
}

function faultsOfJoining(board: Board, draft: PlannedClass): Fault[] {
  const open = board.cohortOf(draft)?.openClasses.find(({ id }) => id === draft.openClass);
  if (!open || weekMinute(open) !== weekMinute(draft)) return [{ kind: 'unknown_class' }];
  const faults = faultsOfSize(draft, 1, board.seatsLeft(open));
  if (board.membersOf(draft).some((member) => board.isKeptOut(member, open))) faults.push({ kind: 'dismissed' });
  return faults;
}

function faultsOfSize({ requests }: PlannedClass, least: number, most: number): Fault[] {
  if (requests.length < least) return [{ kind: 'too_small', limit: least }];
  return requests.length > most ? [{ kind: 'too_large', limit: most }] : [];
}

function faultsOfMember(board: Board, draft: PlannedClass, index: number): RequestFaultKind[] {
  const [request, ...earlier] = draft.requests
    .slice(0, index + 1)
    .reverse()
    .map((id) => board.requests.get(id));
  if (!request) return ['unknown_request'];
  if (board.placed.has(request.id) || earlier.includes(request)) return ['placed_twice'];
  const hour = board.hourOf(draft);
  const isSameStudent = (other: MatchRequest | undefined): boolean => other?.student === request.student;
  return failed([
    ['wrong_track', request.course !== draft.course || request.track !== draft.track],
    ['student_not_free', !board.accepts(request, hour)],
    ['declined', board.hasDeclined(request, hour)],
    ['student_clash', board.studentClashes(request, hour) || earlier.some(isSameStudent)],
  ]);
}

function faultsOfTutor(board: Board, draft: PlannedClass, id: string): TutorFaultKind[] {
  const tutor = board.tutors.get(id);
  if (!tutor) return ['unknown_tutor'];
  const hour = board.hourOf(draft);
  return failed([
    ['wrong_course', !tutor.courses.includes(draft.course)],
    ['tutor_not_free', !board.accepts(tutor, hour)],
    ['tutor_clash', board.tutorClashes(tutor, hour)],
    ['tutor_overloaded', board.classesLeft(tutor) <= 0],
  ]);
}

function failed<Kind extends string>(checks: [Kind, boolean][]): Kind[] {
  return checks.filter(([, fails]) => fails).map(([kind]) => kind);
}
