/** What a class's lessons should be, given its pattern, the closures and what staff have done by hand. */
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Slot } from '../../contract/week.ts';
import { DAY, MINUTE } from '../../platform/clock.ts';
import { addDays, instantOf, mondayOf, schoolMoment, type SchoolMoment } from '../../platform/school-time.ts';
import type { Meeting } from '../catalog/meetings.ts';
import type { Canceller } from './lesson.entity.ts';

export const WEEKS_AHEAD = 12;
/** A class with a last date shows its whole term. */
export const WEEKS_AHEAD_IN_A_TERM = 53;

export interface Pattern {
  classId: string;
  meetings: Meeting[];
  isActive: boolean;
  lessonMinutes: number;
  tutorId: string | null;
  roomId: string | null;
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
  sparesOnline: boolean;
  optedOutClassIds: string[];
}

export interface PlannedLesson extends Span {
  id: string;
  classId: string;
  week: string | null;
  meeting: number;
  tutorId: string | null;
  roomId: string | null;
  cancelledBy: Canceller | null;
  closureId: string | null;
  closureName: string | null;
  movedFrom: Date | null;
  hasSubstitute: boolean;
  hasOwnRoom: boolean;
  despiteClosures: string[] | null;
  note: string | null;
}

/** Which of its class's regular lessons a lesson is. */
export type Occasion = Pick<PlannedLesson, 'week' | 'meeting'>;

export const MAKE_UP: Occasion = { week: null, meeting: 0 };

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
  /** A date to plan through, if that is beyond the usual weeks. */
  through?: string;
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

export function firstStartOf(meetings: readonly Slot[], from: string, timeZone: string): Date {
  const starts = meetings.map(
    ({ weekday, startMinute }) => +instantOf(firstDateOn(weekday, from), startMinute, timeZone),
  );
  return new Date(Math.min(...starts));
}

export function weeklyTimeOf({ startsAt, endsAt }: Span, timeZone: string): SchoolMoment & { lessonMinutes: number } {
  return { ...schoolMoment(startsAt, timeZone), lessonMinutes: (+endsAt - +startsAt) / MINUTE };
}

export function newLesson(
  { classId, tutorId, roomId }: Pattern,
  { week, meeting }: Occasion,
  span: Span,
): PlannedLesson {
  const untouched = {
    cancelledBy: null,
    movedFrom: null,
    hasSubstitute: false,
    hasOwnRoom: false,
    despiteClosures: null,
    note: null,
  };
  return { id: randomUUID(), classId, week, meeting, tutorId, roomId, ...span, ...NO_CLOSURE, ...untouched };
}

/** What staff did to one lesson by hand, laid on the lesson that takes its place in a new term. */
export function carriedOver(from: PlannedLesson, onto: PlannedLesson): PlannedLesson {
  const { startsAt, endsAt, movedFrom, tutorId, hasSubstitute, roomId, hasOwnRoom, despiteClosures, note } = from;
  return {
    ...onto,
    ...(movedFrom && { startsAt, endsAt, movedFrom }),
    ...(hasSubstitute && { tutorId, hasSubstitute }),
    ...(hasOwnRoom && { roomId, hasOwnRoom }),
    cancelledBy: from.cancelledBy === 'staff' ? 'staff' : null,
    despiteClosures,
    note,
  };
}

export function revisionsOf(before: PlannedLesson, after: PlannedLesson): Revision[] {
  return isDeepStrictEqual(before, after) ? [] : [{ before, after }];
}

/** The closures that a lesson falls in, unless its class has opted out, or it is online and they spare that. */
export function closuresOver(lesson: PlannedLesson, closures: ClosedSpan[]): ClosedSpan[] {
  return closures
    .filter((closure) => overlap(closure, lesson) && !closure.optedOutClassIds.includes(lesson.classId))
    .filter(({ sparesOnline }) => !sparesOnline || lesson.roomId !== null);
}

/** A lesson that is cancelled for another reason stays so, whatever becomes of the closures. */
export function followingClosures(lesson: PlannedLesson, closures: ClosedSpan[]): PlannedLesson {
  if (lesson.cancelledBy !== null && lesson.cancelledBy !== 'closure') return { ...lesson, ...NO_CLOSURE };
  const closure = closuresOver(lesson, closures).find(({ id }) => !lesson.despiteClosures?.includes(id));
  return closure
    ? { ...lesson, cancelledBy: 'closure', closureId: closure.id, closureName: closure.name }
    : { ...lesson, cancelledBy: null, ...NO_CLOSURE };
}

/** The date and start that the meetings give a lesson, whether or not its class runs then. */
export function regularTime(meetings: Meeting[], { week, meeting }: Occasion): SchoolMoment | undefined {
  const slot = meetings.find(({ key }) => key === meeting);
  return slot && week ? { ...slot, date: addDays(week, slot.weekday - 1) } : undefined;
}

/** Where the pattern puts a lesson, if the class runs then. */
function regularSpan({ pattern, timeZone }: Timetable, occasion: Occasion): Span | undefined {
  const regular = regularTime(pattern.meetings, occasion);
  if (!regular || !pattern.isActive) return undefined;
  const { date, startMinute } = regular;
  if (date < (pattern.firstDate ?? date) || date > (pattern.lastDate ?? date)) return undefined;
  return spanOf(date, startMinute, pattern.lessonMinutes, timeZone);
}

/** When a lesson is, if it is still to come. One that is moved back to its regular time follows its class again. */
function comingTime(timetable: Timetable, lesson: PlannedLesson): Pick<PlannedLesson, keyof Span | 'movedFrom'> | null {
  const own = { startsAt: lesson.startsAt, endsAt: lesson.endsAt };
  const regular = regularSpan(timetable, lesson);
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
  const hasOwnRoom = lesson.hasOwnRoom && lesson.roomId !== pattern.roomId;
  const roomId = hasOwnRoom ? lesson.roomId : pattern.roomId;
  const cancelledBy = isCalledOff ? 'staff' : null;
  return followingClosures({ ...lesson, ...time, tutorId, hasSubstitute, roomId, hasOwnRoom, cancelledBy }, closures);
}

/** The lessons, from today's on, that should be planned, week by week. */
export function occasionsToPlan(
  { meetings, firstDate, lastDate }: Pattern,
  today: string,
  through = today,
): (Occasion & { week: string })[] {
  const from = firstDate && firstDate > today ? firstDate : today;
  const weeksAsked = Math.floor((Date.parse(through) - Date.parse(mondayOf(from))) / (7 * DAY));
  const length = Math.max(lastDate ? WEEKS_AHEAD_IN_A_TERM : WEEKS_AHEAD, weeksAsked) + 1;
  return Array.from({ length }, (_, index) => addDays(mondayOf(from), 7 * index)).flatMap((week) =>
    meetings.flatMap(({ key: meeting, weekday }) => {
      const date = addDays(week, weekday - 1);
      return date >= from && date <= (lastDate ?? date) ? { week, meeting } : [];
    }),
  );
}

/** What to add or change so that a class's future follows its pattern. `lessons` holds all of this week or later. */
export function planLessons(timetable: Timetable, lessons: PlannedLesson[]): Revision[] {
  const changed = lessons.flatMap((lesson) => revisionsOf(lesson, asItShouldBe(timetable, lesson)));
  const { pattern, closures, now, timeZone } = timetable;
  const keyOf = ({ week, meeting }: Occasion): string => `${week} ${meeting}`;
  const planned = new Set(lessons.map(keyOf));
  const added = occasionsToPlan(pattern, schoolMoment(now, timeZone).date, timetable.through).flatMap((occasion) => {
    const span = planned.has(keyOf(occasion)) ? undefined : regularSpan(timetable, occasion);
    if (!span || span.startsAt <= now) return [];
    return [{ before: null, after: followingClosures(newLesson(pattern, occasion, span), closures) }];
  });
  return [...changed, ...added];
}
