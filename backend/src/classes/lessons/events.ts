import type { PlannedLesson } from './plan-lessons.ts';

/** A lesson at one moment. Instants are ISO 8601. */
export interface LessonState {
  startsAt: string;
  endsAt: string;
  tutorId: string | null;
  /** Missing in events of release 1, when every lesson was online. */
  roomId?: string | null;
  isCancelled: boolean;
  /** The closure that cancels it. Kept here because an undone closure is deleted. */
  closureName: string | null;
}

export interface LessonChange {
  lessonId: string;
  classId: string;
  /** Null for a make-up. */
  before: LessonState | null;
  after: LessonState;
  /** The lesson had already ended: this corrects the record, and nobody needs telling. */
  isPast: boolean;
}

function stateOf({ startsAt, endsAt, tutorId, roomId, cancelledBy, closureName }: PlannedLesson): LessonState {
  const times = { startsAt: startsAt.toISOString(), endsAt: endsAt.toISOString() };
  return { ...times, tutorId, roomId, isCancelled: cancelledBy !== null, closureName };
}

export function changeOf(before: PlannedLesson | undefined, after: PlannedLesson, now: Date): LessonChange {
  const states = { before: before ? stateOf(before) : null, after: stateOf(after) };
  return { lessonId: after.id, classId: after.classId, ...states, isPast: after.endsAt <= now };
}

/** Who must hear of which lessons, beyond what the news of a class or a seat already says. */
export interface LessonAudience {
  changes: (LessonChange & { classTypeId: string })[];
  families: { userId: string; lessonIds: string[] }[];
  tutors: { tutorId: string; lessonIds: string[] }[];
}

interface LessonNews {
  changes: LessonChange[];
}

interface OneLesson extends LessonNews {
  classId: string;
  lessonId: string;
}

interface ClosureNews extends LessonNews {
  closureIds: string[];
}

/**
 * Events that carry their own lessons, to be told to the class and its tutors. The gate records none of them. The planner
 * records `lesson.tutor_changed`, and the others are in the audit trail or still owed from release 1.
 */
interface LessonEvents {
  'lesson.cancelled': OneLesson;
  'lesson.restored': OneLesson;
  /** A cancelled lesson that is moved takes place again. */
  'lesson.moved': OneLesson;
  'lesson.tutor_changed': OneLesson;
  /** A make-up. */
  'lesson.added': OneLesson;
  /** One closure, or all those of a holiday list or a calendar file. */
  'closure.added': ClosureNews;
  'closure.changed': ClosureNews;
  'closure.removed': ClosureNews;
  'closure.opted_out': ClosureNews & { classId: string };
  'closure.opted_in': ClosureNews & { classId: string };
}

export type LessonEventName = keyof LessonEvents;

export const LESSON_EVENTS = [
  'lesson.cancelled',
  'lesson.restored',
  'lesson.moved',
  'lesson.tutor_changed',
  'lesson.added',
  'closure.added',
  'closure.changed',
  'closure.removed',
  'closure.opted_out',
  'closure.opted_in',
] as const satisfies LessonEventName[];

declare module '../../platform/events/events.ts' {
  interface EventPayloads extends LessonEvents {
    /** For the audit trail: the lessons of one class that an action changed, other than by changing its pattern. */
    'lessons.changed': LessonNews & { classId: string };
    'timetable.changed': LessonAudience;
    /** An action changed seats or lessons on days that are over. A handler that joins the change may refuse it. */
    'timetable.backdated': { since: string };
    'closures.edited': { closureIds: string[]; action: 'added' | 'changed' | 'removed' };
    'closure.opt_out_changed': { closureId: string; classId: string; isOptedOut: boolean };
    /** In the audit trail from release 1. */
    'closure.applied': { classId: string; closureNames: string[]; cancelled: number; restored: number };
    'attendance.marked': { classId: string; lessonId: string; startsAt: string };
    'calendar_feed.issued': { userId?: string; tutorId?: string };
    'calendar_feed.revoked': { userId?: string; tutorId?: string };
  }
}
