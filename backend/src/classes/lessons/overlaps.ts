/** Two things at once. Every clash, of a learner, a tutor, a room or a class with itself, is a row of `class_overlaps`. */
import { p } from '@mikro-orm/core';
import { weekMinute, type Slot } from '../../contract/week.ts';
import { defineView } from '../../platform/database/orm.ts';

/**
 * Pairs of meetings that overlap, each both ways round. A meeting is a dated lesson that is on or, where its lesson id
 * is null, a live class's weekly time, which stands for the weeks that have no lesson planned.
 */
export const ClassOverlap = defineView('class_overlaps', {
  classId: p.uuid(),
  lessonId: p.uuid().nullable(),
  tutorId: p.uuid().nullable(),
  roomId: p.uuid().nullable(),
  otherClassId: p.uuid(),
  otherLessonId: p.uuid().nullable(),
  otherTutorId: p.uuid().nullable(),
  otherRoomId: p.uuid().nullable(),
  /** Of the other lesson, or else of this one. Null for two weekly times. */
  startsAt: p.datetime().nullable(),
  /** The range of dates on which they overlap. */
  dates: p.text(),
  /** For two weekly times, the other one. */
  weekday: p.integer(),
  startMinute: p.integer(),
});

/** The part of `class_overlaps` that sets a lesson against a weekly time. */
export const LessonOnUnplannedWeek = defineView('lessons_on_unplanned_weeks', {
  lessonId: p.uuid(),
  classId: p.uuid(),
  tutorId: p.uuid().nullable(),
  roomId: p.uuid().nullable(),
  startsAt: p.datetime(),
  dates: p.text(),
  weeklyClassId: p.uuid(),
  weeklyTutorId: p.uuid().nullable(),
  weeklyRoomId: p.uuid().nullable(),
  weekday: p.integer(),
  startMinute: p.integer(),
});

export interface WeeklyTime {
  meetings: readonly Slot[];
  lessonMinutes: number;
  firstDate?: string | null;
  lastDate?: string | null;
}

/** The view's rule for two weekly times, for planning with classes that are not stored yet. */
export function weeklyOverlap(one: WeeklyTime, other: WeeklyTime): boolean {
  const startsAfterEnd = (a: WeeklyTime, b: WeeklyTime): boolean =>
    Boolean(a.firstDate && b.lastDate && a.firstDate > b.lastDate);
  const overlap = (a: Slot, b: Slot): boolean =>
    weekMinute(a) < weekMinute(b) + other.lessonMinutes && weekMinute(b) < weekMinute(a) + one.lessonMinutes;
  return (
    !startsAfterEnd(one, other) &&
    !startsAfterEnd(other, one) &&
    one.meetings.some((a) => other.meetings.some((b) => overlap(a, b)))
  );
}
