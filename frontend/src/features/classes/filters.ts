/** What a parent can ask of the class list. Each answer is a parameter of its address. */
import type { ClassTypeView } from '@contract/class-types.ts';
import type { ClassView } from '@contract/classes.ts';
import type { Grid } from '@contract/marks.ts';
import {
  AGE_BANDS,
  type AgeBand,
  hasTrack,
  isForAge,
  isTrack,
  NO_GOAL,
  ownLevelName,
  parseTrack,
  type Track,
} from '@contract/tracks.ts';
import { type Day, DAYS, type DayAndTime, minuteOf } from '@contract/week.ts';
import type { Draft } from '../../booking/draft.ts';
import { ageBandsOf } from '../../booking/likely-learner.ts';
import {
  isWithin,
  marksIn,
  type Stretch,
  type TimeOfDay,
  TIMES_OF_DAY,
  WEEKDAYS,
  WEEKEND,
} from '../../time/times-of-day.ts';

export const FILTER_NAMES = ['day', 'time', 'age', 'level', 'place', 'free'] as const;
export type Filters = Partial<Record<(typeof FILTER_NAMES)[number], string>>;

export const DAY_CHOICES = new Map<string, readonly Day[]>([
  ['weekdays', WEEKDAYS],
  ['weekend', WEEKEND],
  ...DAYS.map((day) => [day, [day]] as const),
]);
export const ONLINE = 'online';

/** A value that means nothing is left out, so that an old link still shows classes. */
export function filtersIn(params: URLSearchParams): Filters {
  const known: Record<string, string[]> = {
    day: [...DAY_CHOICES.keys()],
    time: Object.keys(TIMES_OF_DAY),
    age: [...AGE_BANDS],
    level: [params.get('level') ?? ''].filter((level) => isTrack(trackAt(level))),
    free: ['true'],
  };
  const given = FILTER_NAMES.map((name) => [name, params.get(name) ?? ''] as const);
  return Object.fromEntries(given.filter(([name, value]) => known[name]?.includes(value) ?? value));
}

export function skipsQuiz(params: URLSearchParams): boolean {
  return (
    params.get('skip_wizard') === 'true' ||
    Boolean(params.get('class_type')) ||
    Object.keys(filtersIn(params)).length > 0
  );
}

/** A track without its age band, which has a filter of its own. */
export function levelOf(track: Track): string {
  return parseTrack(track)?.ageBand ? track.slice(0, track.lastIndexOf(':')) : track;
}

/** Back to a track, as an adult's. */
export function trackAt(level: string): Track {
  return parseTrack(`${level}:adult`)?.track ?? level;
}

/** Rooms at one address are one place. */
export function placeOf({ roomName, roomAddress }: ClassView): string {
  return roomAddress || (roomName ?? ONLINE);
}

/** Empty for all ages. */
export function agesOf({ track, classTypeId }: ClassView, classTypes: ClassTypeView[]): AgeBand[] {
  if (track && parseTrack(track)?.examType) return ['secondary'];
  const levels = classTypes.find(({ id }) => id === classTypeId)?.levels ?? [];
  return track ? ageBandsOf(track, levels) : agesOfCourse({ levels });
}

/** Those of its own levels together. Empty for all ages. */
function agesOfCourse({ levels }: Pick<ClassTypeView, 'levels'>): AgeBand[] {
  if (levels.some(({ ageBands }) => ageBands.length === 0)) return [];
  return AGE_BANDS.filter((band) => levels.some(({ ageBands }) => ageBands.includes(band)));
}

/** Each wish in turn narrows the courses that a parent could ask for, unless it would leave none. */
export function coursesFor(
  courses: ClassTypeView[],
  language: string | undefined,
  { age, level }: Filters,
): ClassTypeView[] {
  const wishes = [
    (course: ClassTypeView) => course.language === language?.toLowerCase(),
    (course: ClassTypeView) => Boolean(level) && takesLevel(course, trackAt(level ?? '')),
    (course: ClassTypeView) => !age || isForAge({ ageBands: agesOfCourse(course) }, age as AgeBand),
  ];
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), courses);
}

function stretchOf({ day = '', time }: Filters): Stretch {
  return { days: DAY_CHOICES.get(day) ?? DAYS, hours: time ? TIMES_OF_DAY[time as TimeOfDay] : [0, 24] };
}

export function meetsThen({ day, time }: DayAndTime, filters: Filters): boolean {
  return isWithin(stretchOf(filters), day, minuteOf(time));
}

/** A class for any level or age suits every one. */
export function suits(item: ClassView, { age, level, place, free }: Filters, classTypes: ClassTypeView[]): boolean {
  return (
    (!age || isForAge({ ageBands: agesOf(item, classTypes) }, age as AgeBand)) &&
    (!level || !item.track || levelOf(item.track) === level) &&
    (!place || placeOf(item) === place) &&
    (!free || (item.status === 'active' && item.spotsLeft > 0 && item.hasLessonsLeft))
  );
}

/** The same wishes, as the start of a request for a new class. */
export function draftFrom(filters: Filters, course: ClassTypeView, grid: Grid): Partial<Draft> {
  const track = filters.level && trackAt(filters.level);
  const { goal, goalLevel, examType, examYearPhase, cantoneseLevel } = parseTrack(track ?? '') ?? NO_GOAL;
  const chosen = {
    goal,
    goalLevel,
    examType,
    examYearPhase,
    cantoneseLevel,
    ...(track && ownLevelName(track) && { track }),
  };
  return {
    ...((filters.day ?? filters.time) && { marks: marksIn(stretchOf(filters), grid), ifNeeded: [] }),
    ...(track && takesLevel(course, track) && { goal: chosen }),
    ageBand: filters.age as AgeBand | undefined,
  };
}

/** A course with levels of its own takes requests only for those. */
function takesLevel(course: ClassTypeView, track: Track): boolean {
  return hasTrack(course, track) && Boolean(ownLevelName(track)) === course.levels.length > 0;
}
