import type { Slot } from '../../contract/week.ts';
import { MINUTE } from '../../platform/clock.ts';
import { addDays, instantOf, mondayOf, schoolMoment } from '../../platform/school-time.ts';
import type { Canceller } from './lesson.entity.ts';

const WEEKS_AHEAD = 12;
/** A class with a last date shows its whole term. */
const WEEKS_AHEAD_IN_A_TERM = 53;

export interface Pattern extends Slot {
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

export interface PlannedLesson extends Span {
  /** Absent until the lesson is stored. */
  id?: string;
  week: string | null;
  tutorId: string | null;
  cancelledBy: Canceller | null;
  closureId: string | null;
  isMoved: boolean;
  hasSubstitute: boolean;
}

export interface PlanningInput {
  pattern: Pattern;
  /** Every stored lesson of this week or later. */
  lessons: PlannedLesson[];
  closures: (Span & { id: string })[];
  now: Date;
  timeZone: string;
}

function regularSpan({ pattern, now, timeZone }: PlanningInput, week: string): Span | undefined {
  const date = addDays(week, pattern.weekday - 1);
  if (date < (pattern.firstDate ?? date) || date > (pattern.lastDate ?? date)) return undefined;
  const startsAt = instantOf(date, pattern.startMinute, timeZone);
  return startsAt > now
    ? { startsAt, endsAt: new Date(startsAt.getTime() + pattern.lessonMinutes * MINUTE) }
    : undefined;
}

function asItShouldBe(input: PlanningInput, lesson: PlannedLesson): PlannedLesson {
  const { pattern, closures } = input;
  const span = lesson.week === null || lesson.isMoved ? lesson : regularSpan(input, lesson.week);
  if (!span || !pattern.isActive)
    return { ...lesson, cancelledBy: lesson.cancelledBy === 'staff' ? 'staff' : 'timetable', closureId: null };

  const { startsAt, endsAt } = span;
  const planned = { ...lesson, startsAt, endsAt, tutorId: lesson.hasSubstitute ? lesson.tutorId : pattern.tutorId };
  if (lesson.cancelledBy === 'staff') return planned;
  const closure = closures.find((closed) => closed.startsAt < endsAt && startsAt < closed.endsAt);
  return { ...planned, cancelledBy: closure ? 'closure' : null, closureId: closure?.id ?? null };
}

function weeksToPlan({ pattern, now, timeZone }: PlanningInput): string[] {
  const today = schoolMoment(now, timeZone).date;
  const firstWeek = mondayOf(pattern.firstDate && pattern.firstDate > today ? pattern.firstDate : today);
  const length = (pattern.lastDate ? WEEKS_AHEAD_IN_A_TERM : WEEKS_AHEAD) + 1;
  return pattern.isActive ? Array.from({ length }, (_, index) => addDays(firstWeek, 7 * index)) : [];
}

/** The lessons to add or change so that a class's future follows its pattern. The past stays as it was. */
export function planLessons(input: PlanningInput): PlannedLesson[] {
  const { lessons, now } = input;
  const changed = lessons.flatMap((lesson) => {
    const planned = lesson.startsAt > now ? asItShouldBe(input, lesson) : lesson;
    return JSON.stringify(planned) === JSON.stringify(lesson) ? [] : [planned];
  });
  const added = weeksToPlan(input).flatMap((week) => {
    const span = lessons.some((lesson) => lesson.week === week) ? undefined : regularSpan(input, week);
    const untouched = { tutorId: null, cancelledBy: null, closureId: null, isMoved: false, hasSubstitute: false };
    return span ? [asItShouldBe(input, { ...span, ...untouched, week })] : [];
  });
  return [...changed, ...added];
}
