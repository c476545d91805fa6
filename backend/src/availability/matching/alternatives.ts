import type { Board } from './board.ts';
import type { Alternatives } from './findings.ts';
import { weekMinute } from './hours.ts';
import type { Hour, PlannedClass } from './problem.ts';

/** What else would work for a new class, with the rest of the board as it is. Pass the very object on the board. */
export function alternativesFor(board: Board, planned: PlannedClass): Alternatives {
  const course = board.courses.get(planned.course);
  const members = board.membersOf(planned);
  if (!course || !members[0] || planned.openClass !== undefined) return { times: [], tutors: [] };
  const tutorsAt = (hour: Hour): string[] => board.freeTutors(course.id, hour, planned).map(({ id }) => id);

  const times = board
    .acceptedHours(members[0], course.lessonMinutes)
    .filter((hour) => weekMinute(hour) !== weekMinute(planned))
    .filter((hour) => members.every((member) => board.suits(member, hour, planned)))
    .map((hour) => ({ weekday: hour.weekday, startMinute: hour.startMinute, tutors: tutorsAt(hour) }))
    .filter(({ tutors }) => tutors.length > 0 || !course.needsTutor);
  return { times, tutors: tutorsAt(board.hourOf(planned)).filter((id) => id !== planned.tutor) };
}

/** Whether a request is free at that hour, has not declined it, and has no other lesson then. */
export function suitsRequest(board: Board, requestId: string, hour: Hour): boolean {
  const request = board.requests.get(requestId);
  return request !== undefined && board.suits(request, hour);
}
