/** Two things at once. Every clash, of a learner, a tutor or a class with itself, is a row of `class_overlaps`. */
import { p } from '@mikro-orm/core';
import type { Slot } from '../../contract/week.ts';
import { defineView } from '../../platform/database/orm.ts';

/**
 * Pairs of meetings that overlap, each both ways round. A meeting is a dated lesson that is on or, where its lesson id
 * is null, a live class's weekly time, which stands for the weeks that have no lesson planned.
 */
export const ClassOverlap = defineView('class_overlaps', {
  classId: p.uuid(),
  lessonId: p.uuid().nullable(),
  tutorId: p.uuid().nullable(),
  otherClassId: p.uuid(),
  otherLessonId: p.uuid().nullable(),
  otherTutorId: p.uuid().nullable(),
  /** Of the other lesson, or else of this one. Null for two weekly times. */
  startsAt: p.datetime().nullable(),
});

/** The part of `class_overlaps` that sets a lesson against a weekly time. */
export const LessonOnUnplannedWeek = defineView('lessons_on_unplanned_weeks', {
  lessonId: p.uuid(),
  classId: p.uuid(),
  tutorId: p.uuid().nullable(),
  startsAt: p.datetime(),
  weeklyClassId: p.uuid(),
  weeklyTutorId: p.uuid().nullable(),
});

export interface WeeklyTime extends Slot {
  lessonMinutes: number;
  firstDate?: string | null;
  lastDate?: string | null;
}

/** The view's rule for two weekly times, for planning with classes that are not stored yet. */
export function weeklyOverlap(one: WeeklyTime, other: WeeklyTime): boolean {
  const startsBeforeEnd = (a: WeeklyTime, b: WeeklyTime): boolean =>
    a.startMinute < b.startMinute + b.lessonMinutes && !(a.firstDate && b.lastDate && a.firstDate > b.lastDate);
  return one.weekday === other.weekday && startsBeforeEnd(one, other) && startsBeforeEnd(other, one);
}
