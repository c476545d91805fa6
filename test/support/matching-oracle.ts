// The rules of class formation written a second time, plainly and slowly, to check the planner against.
import type {
  Period,
  MatchRequest,
  PlannedClass,
  MatchingProblem,
} from '../../backend/src/availability/matching/index.ts';
import { type Mark, markOf, parseMark } from '../../backend/src/contract/marks.ts';
import { type Slot } from '../../backend/src/contract/week.ts';

export const sameSlot = (a: Slot, b: Slot) => a.weekday === b.weekday && a.startMinute === b.startMinute;
export const sameTrack = (a: { course: string; track: string }, b: { course: string; track: string }) =>
  a.course === b.course && a.track === b.track;
export const courseOf = (problem: MatchingProblem, { course }: { course: string }) =>
  problem.courses.find(({ id }) => id === course)!;
export const membersOf = (problem: MatchingProblem, { requests }: { requests: readonly string[] }) =>
  requests.map((id) => problem.requests.find((request) => request.id === id)!);

const meetingsOf = (period: Period) =>
  [period, ...(period.also ?? [])].map((slot) => ({ ...slot, minutes: period.minutes }));

export function accepts(marks: readonly Mark[], period: Period) {
  return meetingsOf(period).every(({ weekday, startMinute, minutes }) => {
    const marked = (minute: number) => marks.includes(markOf({ weekday, startMinute: minute }));
    const first = Math.floor(startMinute / 30) * 30;
    let covered = true;
    for (let minute = first; minute < startMinute + minutes && minute <= 1200; minute += 30) covered &&= marked(minute);
    return marked(first) && (covered || (first === startMinute && !marked(first - 30)));
  });
}

export const wants = (request: MatchRequest, period: Period) =>
  accepts(request.marks, period) && !request.declined?.some((slot) => sameSlot(slot, period));

export function periodOf(problem: MatchingProblem, planned: PlannedClass): Period {
  const open = problem.openClasses?.find(({ id }) => id === planned.openClass);
  return open ?? { ...planned, minutes: courseOf(problem, planned).lessonMinutes };
}

const overlap = (one: Period, other: Period) =>
  meetingsOf(one).some((a) =>
    meetingsOf(other).some(
      (b) =>
        a.weekday === b.weekday &&
        a.startMinute < b.startMinute + b.minutes &&
        b.startMinute < a.startMinute + a.minutes,
    ),
  );
const fits = (hours: Period[], busy: readonly Period[]) =>
  hours.every((period, index) => ![...hours.slice(index + 1), ...busy].some((other) => overlap(period, other)));

function isValidClass(problem: MatchingProblem, planned: PlannedClass, classes: readonly PlannedClass[]) {
  const { minSize, maxSize, needsTutor, needsRoom } = courseOf(problem, planned);
  const members = membersOf(problem, planned);
  if (!members.every((member) => sameTrack(member, planned) && wants(member, periodOf(problem, planned)))) return false;
  const dismissed = problem.dismissed?.filter(({ openClass }) => openClass === planned.openClass) ?? [];
  const isDismissed = (id: string) => dismissed.some(({ requests }) => requests.includes(id));

  const open = problem.openClasses?.find(({ id }) => id === planned.openClass);
  if (open) {
    const joining = classes.filter(({ openClass }) => openClass === open.id).flatMap(({ requests }) => requests);
    return (
      sameTrack(open, planned) && sameSlot(open, planned) && joining.length <= open.seats && !joining.some(isDismissed)
    );
  }
  const hasSize = members.length >= minSize && members.length <= maxSize;
  const hasRoom = needsRoom ? problem.rooms?.some(({ id }) => id === planned.room) : !planned.room;
  return hasSize && hasRoom && !planned.requests.every(isDismissed) && (planned.tutor !== null || !needsTutor);
}

export function isValid(problem: MatchingProblem, classes: readonly PlannedClass[]) {
  const placed = classes.flatMap(({ requests }) => requests);
  if (new Set(placed).size < placed.length) return false;
  if (!classes.every((planned) => isValidClass(problem, planned, classes))) return false;

  const seats = classes.flatMap((planned) =>
    membersOf(problem, planned).map(({ student }) => ({ ...periodOf(problem, planned), student })),
  );
  const studentsFit = [...Map.groupBy(seats, ({ student }) => student)].every(([student, hours]) =>
    fits(hours, problem.busyStudents?.filter((busy) => busy.student === student) ?? []),
  );
  const tutorsFit = problem.tutors.every(({ id, courses, marks, maxClasses, busy = [] }) => {
    const taught = classes.filter(({ tutor }) => tutor === id);
    const hours = taught.map((planned) => periodOf(problem, planned));
    const isAble =
      taught.every(({ course }) => courses.includes(course)) && hours.every((period) => accepts(marks, period));
    return isAble && taught.length <= (maxClasses ?? Infinity) && fits(hours, busy);
  });
  const roomsFit = (problem.rooms ?? []).every(({ id, busy = [] }) =>
    fits(
      classes.filter(({ room }) => room === id).map((planned) => periodOf(problem, planned)),
      busy,
    ),
  );
  return studentsFit && tutorsFit && roomsFit;
}

/** Placed, days waited, fewer on spare marks, siblings together, fewer new classes, old seats filled: more is better. */
export function scoreOf(problem: MatchingProblem, classes: readonly PlannedClass[]) {
  const members = classes.flatMap((planned) => membersOf(problem, planned));
  const joining = classes.filter(({ openClass }) => openClass);
  const seats = classes.flatMap((planned) =>
    membersOf(problem, planned).map((member) => ({ ...member, at: periodOf(problem, planned) })),
  );
  const onSpareMarks = seats.filter(
    ({ marks, ifNeeded, at }) =>
      !accepts(
        marks.filter((mark) => !ifNeeded?.includes(mark)),
        at,
      ),
  );
  const together = seats.flatMap((one, index) => [
    ...seats
      .slice(index + 1)
      .filter((other) => one.family && other.family === one.family && sameSlot(one.at, other.at)),
    ...(one.siblingsAt ?? []).filter((slot) => meetingsOf(one.at).some((meeting) => sameSlot(meeting, slot))),
  ]);
  return [
    members.length,
    members.reduce((days, { waitedDays }) => days + waitedDays, 0),
    0 - onSpareMarks.length,
    together.length,
    joining.length - classes.length,
    joining.flatMap(({ requests }) => requests).length,
  ];
}

function subsets<Item>(items: Item[]): Item[][] {
  return items.reduce<Item[][]>((found, item) => [...found, ...found.map((subset) => [...subset, item])], [[]]);
}

/** Every class, valid or not, that could hold `request` and some of `others`. */
export function classesFor(problem: MatchingProblem, request: MatchRequest, others: MatchRequest[]): PlannedClass[] {
  const { course, track } = request;
  const joining = (problem.openClasses ?? [])
    .filter((open) => sameTrack(open, request))
    .map(({ id, weekday, startMinute }) => ({
      weekday,
      startMinute,
      tutor: null,
      requests: [request.id],
      openClass: id,
    }));
  const tutors = courseOf(problem, request).needsTutor ? problem.tutors.map(({ id }) => id) : [null];
  const rooms = courseOf(problem, request).needsRoom ? (problem.rooms ?? []).map(({ id }) => id) : [null];
  const fresh = request.marks.flatMap((mark) =>
    subsets(others.filter((other) => sameTrack(other, request) && other.marks.includes(mark))).flatMap((mates) =>
      tutors.flatMap((tutor) =>
        rooms.map((room) => ({ ...parseMark(mark)!, tutor, room, requests: [request, ...mates].map(({ id }) => id) })),
      ),
    ),
  );
  return [...joining, ...fresh].map((planned) => ({ ...planned, course, track }));
}

/** The best score of all valid plans, by trying each. */
export function bestScore(
  problem: MatchingProblem,
  waiting = [...problem.requests],
  classes: PlannedClass[] = [],
): number[] {
  const [request, ...others] = waiting;
  if (!request) return scoreOf(problem, classes);
  const scores = classesFor(problem, request, others)
    .filter((planned) => isValid(problem, [...classes, planned]))
    .map((planned) =>
      bestScore(
        problem,
        others.filter(({ id }) => !planned.requests.includes(id)),
        [...classes, planned],
      ),
    );
  const leads = (a: number[], b: number[]) => a.map((value, index) => value - b[index]!).find(Boolean) ?? 0;
  return scores.reduce((a, b) => (leads(a, b) >= 0 ? a : b), bestScore(problem, others, classes));
}
