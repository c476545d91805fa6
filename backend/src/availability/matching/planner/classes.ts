import { weekMinute } from '../../../contract/week.ts';
import { Board } from '../board.ts';
import { append } from '../collections.ts';
import { holds, roomFor } from '../groups.ts';
import type { Incumbent, MatchRequest, PlannedClass } from '../problem.ts';
import { isTaken } from './working-plan.ts';
import type { Shift, Sitting } from './graph.ts';

interface Group {
  sitting: Sitting;
  members: MatchRequest[];
  incumbent?: Incumbent;
  tutor?: string;
  room?: string;
}

/** Turns the sittings' counts into classes, in week order. `board` has no classes on it. */
export function classesOf(board: Board, sittings: readonly Sitting[]): PlannedClass[] {
  const groups = sittings.flatMap((sitting) => split(board, sitting));
  const byShift = new Map<Shift, Group[]>();
  for (const group of groups) for (const shift of group.sitting.shifts) append(byShift, shift, group);
  for (const [shift, ofShift] of byShift) shareOut(shift, ofShift);
  preferLargerRooms(board, groups);
  suggestTutors(board, groups);
  return groups.map(toClass).sort((a, b) => weekMinute(a) - weekMinute(b));
}

/** Incumbents keep their members, and the others even out the sizes. */
function split(board: Board, sitting: Sitting): Group[] {
  if (sitting.members.length === 0) return [];
  const seated = sitting.seats.filter((seat) => seat.candidate.seat === seat).map(({ candidate }) => candidate.request);
  const loose = new Set(seated);
  const stillIn = ({ requests }: Incumbent): MatchRequest[] => [...loose].filter(({ id }) => requests.includes(id));
  const incumbents = sitting.incumbents.toSorted((a, b) => stillIn(b).length - stillIn(a).length);

  const groups = Array.from({ length: sitting.classes }, (_, index): Group => {
    const incumbent = incumbents[index];
    const members = incumbent ? stillIn(incumbent).slice(0, sitting.maxSize) : [];
    for (const member of members) loose.delete(member);
    return { sitting, members, incumbent: members.length > 0 ? incumbent : undefined };
  });
  const bySize = (): MatchRequest[][] => groups.map(({ members }) => members).sort((a, b) => a.length - b.length);
  for (const member of loose) bySize()[0]?.push(member);
  for (const { members } of groups) {
    while (members.length < sitting.minSize) members.push(...bySize().at(-1)!.splice(-1));
  }
  if (!sitting.openClass) spreadNewcomers(board, groups);
  for (const { members } of groups) members.sort((a, b) => b.waitedDays - a.waitedDays);
  return groups;
}

/** The program promises a sitting as many newcomers as classes, so a class with none can swap for a spare one. */
function spreadNewcomers(board: Board, groups: Group[]): void {
  const isNewcomer = (request: MatchRequest): boolean => !board.allDismissed([request]);
  for (const { members } of groups.filter((group) => board.allDismissed(group.members))) {
    const donor = groups.find((group) => group.members.filter(isNewcomer).length > 1)!.members;
    members.push(...donor.splice(donor.findLastIndex(isNewcomer), 1, members.pop()!));
  }
}

function shareOut({ duties }: Shift, groups: Group[]): void {
  const taken = duties.filter(isTaken).map(({ resource }) => resource);
  const [kind, ids] = [taken[0]?.kind ?? 'tutor', new Set(taken.map(({ id }) => id))];
  for (const group of groups) {
    const former = group.incumbent?.[kind];
    if (former && ids.delete(former)) group[kind] = former;
  }
  const others = [...ids];
  for (const group of groups) group[kind] ??= others.pop();
}

/** A room's capacity binds nothing, but a class leaves one that is too small if a better one stands empty. */
function preferLargerRooms({ problem }: Board, groups: Group[]): void {
  for (const group of groups) {
    const { cohort, period } = group.sitting;
    const own = problem.rooms?.find(({ id }) => id === group.room);
    if (!own || holds(own, cohort.course)) continue;
    const others = groups.filter((other) => other !== group && other.room).map(toClass);
    group.room = roomFor(new Board({ ...problem, requests: [] }, others), cohort.course, period) ?? group.room;
  }
}

/** Classes that need no tutor get one who is still free: the one they had, or else the least loaded. */
function suggestTutors({ problem }: Board, groups: Group[]): void {
  const untaught = groups.filter(({ tutor, sitting }) => tutor === undefined && !sitting.openClass);
  if (untaught.length === 0) return;
  const board = new Board(problem, groups.filter(({ tutor }) => tutor !== undefined).map(toClass));
  for (const onlyFormer of [true, false]) {
    for (const group of untaught.filter(({ tutor }) => tutor === undefined)) {
      const free = board.freeTutors(group.sitting.cohort.course.id, group.sitting.period);
      const choices = onlyFormer ? free.filter(({ id }) => id === group.incumbent?.tutor) : free;
      group.tutor = choices.sort((a, b) => board.plannedFor(a).length - board.plannedFor(b).length)[0]?.id;
      if (group.tutor !== undefined) board.add(toClass(group));
    }
  }
}

function toClass({ sitting: { cohort, period, openClass }, members, incumbent, tutor, room }: Group): PlannedClass {
  return {
    course: cohort.course.id,
    track: cohort.track,
    weekday: period.weekday,
    startMinute: period.startMinute,
    tutor: tutor ?? null,
    ...(room && { room }),
    requests: members.map(({ id }) => id),
    ...(openClass && { openClass: openClass.id }),
    ...(incumbent && { incumbent: incumbent.id }),
  };
}
