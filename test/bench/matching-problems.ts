import type { MatchRequest, MatchTutor, MatchingProblem } from '../../backend/src/availability/matching/index.ts';
import { Random } from '../../backend/src/availability/matching/random.ts';
import { type Mark, markOf, sortMarks, DEFAULT_GRID, MARK_MINUTES } from '../../backend/src/contract/marks.ts';

export interface Recipe {
  requests: number;
  /** None: classes need no tutor. */
  tutors: number;
  lessonMinutes?: number;
  minSize?: number;
  maxSize?: number;
  /** The share of students who ask for both courses. */
  twoRequests?: number;
  seed?: number;
}

const COURSES = ['mandarin', 'cantonese'];
/** Level 1 is asked for most, and level 24 least. */
const MANDARIN_TRACKS = Array.from({ length: 24 }, (_, index) => index + 1).flatMap((level) =>
  Array.from({ length: Math.ceil(24 / level) }, () => `level ${level}`),
);
const CANTONESE_TRACKS = ['level 1', 'level 1', 'level 1', 'level 2', 'level 2', 'level 3'];
/** The hours at which free time starts on a weekday: mostly after school and after work. */
const WEEKDAY_HOURS = [9, 10, 12, 14, 16, 16, 16, 17, 17, 18, 18, 18, 19, 19];

/** A made-up waiting pool. The same recipe always gives the same one. */
export function generateProblem(recipe: Recipe): MatchingProblem {
  const { lessonMinutes = 60, minSize = 3, maxSize = 5, twoRequests = 0.07, seed = 1 } = recipe;
  const random = new Random(seed);

  const requests: MatchRequest[] = [];
  for (let student = 1; requests.length < recipe.requests; student++) {
    const marks = freeTime(random, random.between(1, 3), 1, 7);
    const courses = random.next() < twoRequests ? COURSES : [random.next() < 0.75 ? 'mandarin' : 'cantonese'];
    for (const course of courses) {
      const track = random.pick(course === 'mandarin' ? MANDARIN_TRACKS : CANTONESE_TRACKS);
      const waitedDays = Math.floor(45 * random.next() ** 2);
      requests.push({ id: `r${requests.length + 1}`, student: `s${student}`, course, track, waitedDays, marks });
    }
  }
  const tutors = Array.from({ length: recipe.tutors }, (_, index): MatchTutor => {
    const courses = random.pick([COURSES, COURSES, ['mandarin'], ['mandarin'], ['cantonese']]);
    return { id: `t${index + 1}`, courses, maxClasses: random.between(4, 12), marks: freeTime(random, 7, 6, 12) };
  });
  const rules = { lessonMinutes, minSize, maxSize, needsTutor: tutors.length > 0 };
  return { courses: COURSES.map((id) => ({ id, ...rules })), requests: requests.slice(0, recipe.requests), tutors };
}

function freeTime(random: Random, runs: number, shortest: number, longest: number): Mark[] {
  const marks = Array.from({ length: runs }, () => {
    const weekday = random.between(1, 6);
    const period = weekday === 6 ? random.between(9, 15) : random.pick(WEEKDAY_HOURS);
    const first = period * 60 + random.between(0, 1) * MARK_MINUTES;
    return Array.from({ length: random.between(shortest, longest) }, (_, step) => first + step * MARK_MINUTES)
      .filter((startMinute) => startMinute <= DEFAULT_GRID.lastMinute)
      .map((startMinute) => markOf({ weekday, startMinute }));
  });
  return sortMarks(marks.flat());
}
