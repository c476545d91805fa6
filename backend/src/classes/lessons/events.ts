/** A lesson at one moment. Instants are ISO 8601. */
export interface LessonState {
  startsAt: string;
  endsAt: string;
  tutorId: string | null;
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

/** One action by staff, with every lesson that it changed. */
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

/** Every event that carries `changes`. */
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
    /** Files a closure that was added, changed or removed in the audit trail of each class that it touched. */
    'closure.applied': { classId: string; closureNames: string[]; cancelled: number; restored: number };
    'attendance.marked': { classId: string; lessonId: string; startsAt: string };
    'calendar_feed.issued': { userId?: string; tutorId?: string };
    'calendar_feed.revoked': { userId?: string; tutorId?: string };
  }
}
