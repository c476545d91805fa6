import { weekMinute } from '../../contract/week.ts';
import type { Board } from './board.ts';
import type { Alternatives } from './findings.ts';
import { roomFor } from './groups.ts';
import type { Period, PlannedClass } from './problem.ts';

/** What else would work for a new class, with the rest of the board as it is. Pass the very object on the board. */
export function alternativesFor(board: Board, planned: PlannedClass): Alternatives {
  const course = board.courses.get(planned.course);
  const members = board.membersOf(planned);
  if (!course || !members[0] || planned.openClass !== undefined) return { times: [], tutors: [] };
  const tutorsAt = (period: Period): string[] => board.freeTutors(course.id, period, planned).map(({ id }) => id);

  const times = board
    .acceptedPeriods(members[0], course.lessonMinutes)
    .filter((period) => weekMinute(period) !== weekMinute(planned))
    .filter((period) => members.every((member) => board.suits(member, period, planned)))
    .filter((period) => roomFor(board, course, period, planned) !== undefined)
    .map((period) => ({ weekday: period.weekday, startMinute: period.startMinute, tutors: tutorsAt(period) }))
    .filter(({ tutors }) => tutors.length > 0 || !course.needsTutor);
  return { times, tutors: tutorsAt(board.periodOf(planned)).filter((id) => id !== planned.tutor) };
}
