import { p } from '@mikro-orm/core';
import { defineView } from '../../platform/database/orm.ts';

/** Copies for a new term whose predecessor still runs. They are the same class to the school, so counts leave them out. */
export const NextTermClass = defineView('next_term_classes', { classId: p.uuid() });

/** One row for each weekly meeting of a live class. */
export const ClassMeeting = defineView('class_meetings', {
  classId: p.uuid(),
  meeting: p.integer(),
  weekday: p.integer(),
  startMinute: p.integer(),
  lessonMinutes: p.integer(),
  tutorId: p.uuid().nullable(),
  roomId: p.uuid().nullable(),
  /** The class's dates, as a range. */
  dates: p.text(),
});
