import type { NearMiss, PlannedClass, MatchingProblem } from '../../backend/src/availability/matching/index.ts';
import { MARKS } from './default-grid.ts';

export const APPLICANT = { id: 'applicant', courses: ['m'], maxClasses: null, marks: MARKS.slice(0, 25) };

function edit<Item extends { id: string }>(
  items: readonly Item[],
  id: string | undefined,
  change: (item: Item) => Partial<Item>,
) {
  return items.map((item) => (item.id === id ? { ...item, ...change(item) } : item));
}

export const withMarks = (problem: MatchingProblem, id: string, marks: string[]) => ({
  ...problem,
  requests: edit(problem.requests, id, (request) => ({ marks: [...request.marks, ...marks] })),
});

/** The problem once the hint is followed, and the plan that it promises. */
export function follow(
  problem: MatchingProblem,
  classes: PlannedClass[],
  miss: NearMiss,
): [MatchingProblem, PlannedClass[]] {
  const promised = [...classes, miss];
  switch (miss.kind) {
    case 'one_more_person': {
      const newcomer = {
        id: 'new',
        student: 'new',
        course: miss.course,
        track: miss.track,
        waitedDays: 0,
        marks: MARKS,
      };
      return [
        { ...problem, requests: [...problem.requests, newcomer] },
        [...classes, { ...miss, requests: [...miss.requests, 'new'] }],
      ];
    }
    case 'half_hour_off':
      return [withMarks(problem, miss.request, miss.marks), promised];
    case 'neighbouring_level':
      return [{ ...problem, requests: edit(problem.requests, miss.request, () => ({ track: miss.track })) }, promised];
    case 'no_room':
      return [{ ...problem, rooms: [...problem.rooms!, { id: 'new' }] }, [...classes, { ...miss, room: 'new' }]];
    case 'applicant_could_cover':
      return [{ ...problem, tutors: [...problem.tutors, APPLICANT] }, promised];
    case 'tutor_could_cover': {
      const tutors = edit(problem.tutors, miss.tutor, ({ marks, maxClasses }) =>
        miss.overLimit ? { maxClasses: maxClasses! + 1 } : { marks: [...marks, ...miss.marks] },
      );
      return [{ ...problem, tutors }, promised];
    }
    case 'one_more_seat': {
      const openClasses = edit(problem.openClasses!, miss.openClass, ({ seats }) => ({ seats: seats + 1 }));
      if (miss.openClass) return [{ ...problem, openClasses }, promised];
      const courses = edit(problem.courses, miss.course, ({ maxSize }) => ({ maxSize: maxSize + 1 }));
      const others = classes.filter(({ requests }) => !requests.includes(miss.classmates[0]!));
      return [
        { ...problem, courses },
        [
          ...others,
          {
            ...miss,
            room: classes.find((one) => !others.includes(one))!.room,
            requests: [...miss.classmates, ...miss.requests],
          },
        ],
      ];
    }
  }
}
