import { MARK_MINUTES, type Mark } from '../../contract/marks.ts';
import type { Board, Cohort, Gathering } from './board.ts';
import { sum } from './collections.ts';
import type { NearMiss, NearMissOptions } from './findings.ts';
import { countStudents, destinationsIn, groupFrom, onePerStudent, roomFor, tutorFor } from './groups.ts';
import type { Period, MatchRequest, MatchTutor } from './problem.ts';

/** How much each kind asks of somebody, least first. */
const EFFORT: Record<NearMiss['kind'], number> = {
  one_more_seat: 0,
  half_hour_off: 1,
  tutor_could_cover: 2,
  neighbouring_level: 3,
  applicant_could_cover: 4,
  no_room: 5,
  one_more_person: 6,
};

/**
 * Single changes that would each seat unplaced requests and take nothing from the plan: most requests gained first,
 * then the smallest change, then the longest waits. They are alternatives, so following one may spoil another.
 */
export function nearMisses(board: Board, options: NearMissOptions = {}): NearMiss[] {
  const found = board.cohorts.flatMap((cohort) => new Finder(board, cohort, options).find());
  const ranked = found
    .map((miss) => ({ miss, waited: sum(board.membersOf(miss), ({ waitedDays }) => waitedDays) }))
    .sort(
      ({ miss: a, waited: waitedA }, { miss: b, waited: waitedB }) =>
        b.requests.length - a.requests.length ||
        EFFORT[a.kind] - EFFORT[b.kind] ||
        marksAsked(a) - marksAsked(b) ||
        waitedB - waitedA,
    );
  // The same people often share several starts; one hint of a kind is enough for them.
  const alike = Map.groupBy(ranked, ({ miss }) => JSON.stringify([miss.kind, miss.requests.toSorted()]));
  return [...alike.values()].flatMap(([best]) => best?.miss ?? []);
}

function marksAsked(miss: NearMiss): number {
  return 'marks' in miss ? miss.marks.length : 0;
}

class Finder {
  readonly #board: Board;
  readonly #cohort: Cohort;
  readonly #applicants: readonly MatchTutor[];
  readonly #waiting: MatchRequest[];
  readonly #neighbours: MatchRequest[];

  constructor(board: Board, cohort: Cohort, { neighboursOf, applicants = [] }: NearMissOptions) {
    this.#board = board;
    this.#cohort = cohort;
    this.#applicants = applicants;
    this.#waiting = board.waitingIn(cohort);
    this.#neighbours = (neighboursOf?.(cohort.track, cohort.course.id) ?? []).flatMap((track) => {
      const neighbour = board.cohortOf({ course: cohort.course.id, track });
      return neighbour ? board.waitingIn(neighbour) : [];
    });
  }

  find(): NearMiss[] {
    const { course } = this.#cohort;
    const ofNewClasses = this.#board.gatherings(this.#waiting, course).flatMap((gathering) => {
      const missing = course.minSize - countStudents(gathering.requests);
      if (missing > 1) return [];
      const tutor = tutorFor(this.#board, course, gathering.period);
      if (roomFor(this.#board, course, gathering.period) === undefined)
        return missing <= 0 && tutor !== undefined ? this.#lackingRoom(gathering, tutor) : [];
      if (tutor === undefined) return missing <= 0 ? this.#lackingTutor(gathering) : [];
      return missing === 1 ? this.#lackingOne(gathering, tutor) : [];
    });
    return [...ofNewClasses, ...this.#lackingSeat()];
  }

  #lackingOne({ period, requests }: Gathering, tutor: string | null): NearMiss[] {
    const board = this.#board;
    const group = onePerStudent(requests);
    const completes = (request: MatchRequest): boolean =>
      group.every(({ student }) => student !== request.student) &&
      board.couldStart(request, period) &&
      !board.allDismissed([request, ...group]);
    const isClose = (request: MatchRequest): boolean =>
      [-MARK_MINUTES, MARK_MINUTES].some((by) =>
        board.accepts(request, { ...period, startMinute: period.startMinute + by }),
      );

    const found: NearMiss[] = [{ ...this.#opening(period, group), kind: 'one_more_person', tutor }];
    const close = this.#waiting.find((request) => isClose(request) && completes(request));
    if (close) {
      const marks = board.missingMarks(close, period) ?? [];
      found.push({
        ...this.#opening(period, [...group, close]),
        kind: 'half_hour_off',
        tutor,
        request: close.id,
        marks,
      });
    }
    const neighbour = this.#neighbours.find((request) => board.accepts(request, period) && completes(request));
    if (neighbour) {
      const opening = this.#opening(period, [...group, neighbour]);
      found.push({ ...opening, kind: 'neighbouring_level', tutor, request: neighbour.id, fromTrack: neighbour.track });
    }
    return found;
  }

  #lackingRoom({ period, requests }: Gathering, tutor: string | null): NearMiss[] {
    const group = groupFrom(this.#board, requests, this.#cohort.course.maxSize);
    return group.length > 0 ? [{ ...this.#opening(period, group), kind: 'no_room', tutor }] : [];
  }

  #lackingTutor({ period, requests }: Gathering): NearMiss[] {
    const board = this.#board;
    const { course } = this.#cohort;
    const group = groupFrom(board, requests, course.maxSize);
    if (group.length === 0) return [];
    const opening = this.#opening(period, group);

    const found: NearMiss[] = [];
    const [ask] = board.problem.tutors
      .filter((tutor) => tutor.courses.includes(course.id) && !board.tutorClashes(tutor, period))
      .flatMap((tutor) => this.#askOf(tutor, period) ?? [])
      .sort((a, b) => a.marks.length - b.marks.length);
    if (ask) found.push({ ...opening, kind: 'tutor_could_cover', ...ask });
    const applicant = this.#applicants.find((one) => board.canTeach(one, course.id, period));
    if (applicant) found.push({ ...opening, kind: 'applicant_could_cover', tutor: applicant.id });
    return found;
  }

  /** A tutor is asked for more hours or for one more class, never for both. */
  #askOf(tutor: MatchTutor, period: Period): { tutor: string; marks: Mark[]; overLimit: boolean } | undefined {
    const board = this.#board;
    const classesLeft = board.classesLeft(tutor);
    if (board.accepts(tutor, period))
      return classesLeft === 0 ? { tutor: tutor.id, marks: [], overLimit: true } : undefined;
    if (classesLeft <= 0) return undefined;
    const marks = board.missingMarks(tutor, period) ?? [];
    // A start that was accepted only as the first mark of a run is lost when the run grows backwards.
    const extended = { ...tutor, marks: [...tutor.marks, ...marks] };
    const keepsClasses = board.plannedFor(tutor).every((planned) => board.accepts(extended, board.periodOf(planned)));
    return keepsClasses ? { tutor: tutor.id, marks, overLimit: false } : undefined;
  }

  #lackingSeat(): NearMiss[] {
    const board = this.#board;
    return destinationsIn(board, this.#cohort).flatMap((destination): NearMiss[] => {
      const { period, seatsLeft, members, tutor, openClass, excludes } = destination;
      if (seatsLeft !== 0) return [];
      const next = this.#waiting.find((one) => board.suits(one, period) && !excludes(one));
      if (!next) return [];
      const classmates = members.map(({ id }) => id);
      return [
        {
          ...this.#opening(period, [next]),
          kind: 'one_more_seat',
          tutor,
          room: undefined,
          classmates,
          openClass: openClass?.id,
        },
      ];
    });
  }

  #opening(period: Period, group: MatchRequest[]): Omit<NearMiss, 'kind' | 'tutor'> {
    const { course, track } = this.#cohort;
    const { weekday, startMinute } = period;
    const room = roomFor(this.#board, course, period);
    return {
      course: course.id,
      track,
      weekday,
      startMinute,
      ...(room && { room }),
      requests: group.map(({ id }) => id),
    };
  }
}
