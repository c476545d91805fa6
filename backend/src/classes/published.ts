import type { Published } from '../platform/database/queries.ts';
import type { OwnTables } from './tables.ts';

export interface ClassesPublished {
  class_types: Published<OwnTables['class_types']>;
  classes: Published<OwnTables['classes']>;
  levels: Published<OwnTables['levels']>;
  rooms: Published<OwnTables['rooms']>;
  terms: Published<OwnTables['terms']>;
  closures: Published<OwnTables['closures']>;
  lessons: Published<OwnTables['lessons']>;
  /** For one enrollment, or a learner's history. Who holds a seat, and who is in a lesson, are the views below. */
  enrollments: Published<OwnTables['enrollments']>;
  next_term_classes: OwnTables['next_term_classes'];
  class_meetings: OwnTables['class_meetings'];
  renewals: OwnTables['renewals'];
  held_seats: OwnTables['held_seats'];
  seat_spans: OwnTables['seat_spans'];
  class_seats: OwnTables['class_seats'];
  lesson_roster: OwnTables['lesson_roster'];
  guests: Published<OwnTables['guests']>;
  credits: Published<OwnTables['credits']>;
  lesson_notes: Published<OwnTables['lesson_notes']>;
  cancelled_lessons: OwnTables['cancelled_lessons'];
  open_cover_requests: OwnTables['open_cover_requests'];
}

export { weeklyOverlap } from './lessons/overlaps.ts';
export { clashingClassId } from './seats/clash.queries.ts';
export { enrollmentRows, enrollmentViewOf, type EnrollmentRow } from './seats/enrollment-rows.ts';
