/** What a class's lessons should be, given its pattern, the closures and what staff have done by hand. */
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Slot } from '../../contract/week.ts';
import { MINUTE } from '../../platform/clock.ts';
import { addDays, instantOf, mondayOf, schoolMoment, type SchoolMoment } from '../../platform/school-time.ts';
import type { Canceller } from './lesson.entity.ts';

export const WEEKS_AHEAD = 12;
/** A class with a last date shows its whole term. */
export const WEEKS_AHEAD_IN_A_TERM = 53;

export interface Pattern extends Slot {
  classId: string;
  isActive: boolean;
  lessonMinutes: number;
  tutorId: string | null;
  firstDate: string | null;
  lastDate: string | null;
}

export interface Span {
  startsAt: Date;
  endsAt: Date;
}

export interface ClosedSpan extends Span {
  id: string;
  name: string;
  optedOutClassIds: string[];
}

export interface PlannedLesson extends Span {
  id: string;
  classId: string;
  week: string | null;
  tutorId: string | null;
  cancelledBy: Canceller | null;
  closureId: string | null;
  closureName: string | null;
  movedFrom: Date | null;
  hasSubstitute: boolean;
  despiteClosures: string[] | null;
  note: string | null;
}

export interface Revision {
  /** Null for a new lesson. */
  before: PlannedLesson | null;
  after: PlannedLesson;
}

export interface Timetable {
  pattern: Pattern;
  closures: ClosedSpan[];
  now: Date;
  timeZone: string;
}

const NO_CLOSURE = { closureId: null, closureName: null };

function overlap(one: Span, other: Span): boolean {
  return one.startsAt < other.endsAt && other.startsAt < one.endsAt;
}

export function spanOf(date: string, startMinute: number, lessonMinutes: number, timeZone: string): Span {
  const startsAt = instantOf(date, startMinute, timeZone);
  return { startsAt, endsAt: new Date(startsAt.getTime() + lessonMinutes * MINUTE) };
}

/** The first date from `from` on that falls on a weekday. */
export function firstDateOn(weekday: number, from: string): string {
  const thatWeek = addDays(mondayOf(from), weekday - 1);
  return thatWeek < from ? addDays(thatWeek, 7) : thatWeek;
}

export function firstStartOf({ weekday, startMinute }: Slot, from: string, timeZone: string): Date {
  return instantOf(firstDateOn(weekday, from), startMinute, timeZone);
}

export function weeklyTimeOf({ startsAt, endsAt }: Span, timeZone: string): SchoolMoment & { lessonMinutes: number } {
  return { ...schoolMoment(startsAt, timeZone), lessonMinutes: (+endsAt - +startsAt) / MINUTE };
}

export function newLesson({ classId, tutorId }: Pattern, week: string | null, span: Span): PlannedLesson {
  const untouched = { cancelledBy: null, movedFrom: null, hasSubstitute: false, despiteClosures: null, note: null };
  return { id: randomUUID(), classId, week, tutorId, ...span, ...NO_CLOSURE, ...untouched };
}

/** What staff did to one lesson by hand, laid on the lesson that takes its place in a new term. */
export function carriedOver(from: PlannedLesson, onto: PlannedLesson): PlannedLesson {
  const { startsAt, endsAt, movedFrom, tutorId, hasSubstitute, despiteClosures, note } = from;
  return {
    ...onto,
    ...(movedFrom && { startsAt, endsAt, movedFrom }),
    ...(hasSubstitute && { tutorId, hasSubstitute }),
    cancelledBy: from.cancelledBy === 'staff' ? 'staff' : null,
    despiteClosures,
    note,
  };
}

export function revisionsOf(before: PlannedLesson, after: PlannedLesson): Revision[] {
  return isDeepStrictEqual(before, after) ? [] : [{ before, after }];
}

/** The closures that a lesson falls in, unless its class has opted out. */
export function closuresOver(lesson: PlannedLesson, closures: ClosedSpan[]): ClosedSpan[] {
  return closures.filter((closure) => overlap(closure, lesson) && !closure.optedOutClassIds.includes(lesson.classId));
}

/** A lesson that is cancelled for another reason stays so, whatever becomes of the closures. */
export function followingClosures(lesson: PlannedLesson, closures: ClosedSpan[]): PlannedLesson {
  if (lesson.cancelledBy !== null && lesson.cancelledBy !== 'closure') return { ...lesson, ...NO_CLOSURE };
  const closure = closuresOver(lesson, closures).find(({ id }) => !lesson.despiteClosures?.includes(id));
  return closure
    ? { ...lesson, cancelledBy: 'closure', closureId: closure.id, closureName: closure.name }
    : { ...lesson, cancelledBy: null, ...NO_CLOSURE };
}

/** Where the pattern puts the lesson of a week, if the class runs then. */
function regularSpan({ pattern, timeZone }: Timetable, week: string): Span | undefined {
  const date = addDays(week, pattern.weekday - 1);
  if (!pattern.isActive || date < (pattern.firstDate ?? date) || date > (pattern.lastDate ?? date)) return undefined;
  return spanOf(date, pattern.startMinute, pattern.lessonMinutes, timeZone);
}

/** When a lesson is, if it is still to come. One that is moved back to its regular time follows its class again. */
function comingTime(timetable: Timetable, lesson: PlannedLesson): Pick<PlannedLesson, keyof Span | 'movedFrom'> | null {
  const own = { startsAt: lesson.startsAt, endsAt: lesson.endsAt };
  const regular = lesson.week === null ? undefined : regularSpan(timetable, lesson.week);
  if (lesson.week === null ? !timetable.pattern.isActive : !regular) return null;
  const followsClass = regular && (!lesson.movedFrom || isDeepStrictEqual(own, regular));
  const time = followsClass ? { ...regular, movedFrom: null } : { ...own, movedFrom: lesson.movedFrom };
  return time.startsAt > timetable.now ? time : null;
}

/** A lesson that has begun stays as it was, unless it was dropped from a week that the class can use after all. */
export function asItShouldBe(timetable: Timetable, lesson: PlannedLesson): PlannedLesson {
  const { pattern, closures, now } = timetable;
  if (lesson.startsAt <= now && lesson.cancelledBy !== 'timetable') return lesson;
  const isCalledOff = lesson.cancelledBy === 'staff';
  const time = comingTime(timetable, lesson);
  if (!time) return { ...lesson, cancelledBy: isCalledOff ? 'staff' : 'timetable', ...NO_CLOSURE };
  const hasSubstitute = lesson.hasSubstitute && lesson.tutorId !== pattern.tutorId;
  const tutorId = hasSubstitute ? lesson.tutorId : pattern.tutorId;
  const cancelledBy = isCalledOff ? 'staff' : null;
  return followingClosures({ ...lesson, ...time, tutorId, hasSubstitute, cancelledBy }, closures);
}

/** The Mondays of the weeks, from today's on, that should have a lesson planned. */
export function weeksToPlan({ weekday, firstDate, lastDate }: Pattern, today: string): string[] {
  const from = firstDate && firstDate > today ? firstDate : today;
  const length = (lastDate ? WEEKS_AHEAD_IN_A_TERM : WEEKS_AHEAD) + 1;
  return Array.from({ length }, (_, index) => addDays(mondayOf(from), 7 * index)).filter((week) => {
    const date = addDays(week, weekday - 1);
    return date >= from && date <= (lastDate ?? date);
  });
}

/** What to add or change so that a class's future follows its pattern. `lessons` holds all of this week or later. */
export function planLessons(timetable: Timetable, lessons: PlannedLesson[]): Revision[] {
  const changed = lessons.flatMap((lesson) => revisionsOf(lesson, asItShouldBe(timetable, lesson)));
  const plannedWeeks = new Set(lessons.map(({ week }) => week));
  const added = weeksToPlan(timetable.pattern, schoolMoment(timetable.now, timetable.timeZone).date).flatMap((week) => {
    const span = plannedWeeks.has(week) ? undefined : regularSpan(timetable, week);
    if (!span || span.startsAt <= timetable.now) return [];
    return [{ before: null, after: followingClosures(newLesson(timetable.pattern, week, span), timetable.closures) }];
  });
  return [...changed, ...added];
}
