/** The one definition each of a held seat, spots left and who is in a lesson. The newest migration has their SQL. */
import { p } from '@mikro-orm/core';
import { CLASS_STATUSES, GUEST_KINDS } from '../../contract/choices.ts';
import { ATTENDANCE_STATUSES } from '../../contract/lessons.ts';
import { defineView } from '../../platform/database/orm.ts';

/** Enrollments that take up a seat: members, and open offers. */
export const HeldSeat = defineView('held_seats', {
  enrollmentId: p.uuid(),
  classId: p.uuid(),
  learnerId: p.uuid(),
  status: p.enum(['offered', 'enrolled']),
  /** False in a completed class, whose members keep their seats as the record that they took it. */
  isLive: p.boolean(),
  /** From its `startsOn` to its `endsOn`, as a range. */
  dates: p.text(),
});

/** The days that each seat or open offer takes up, ended seats included. The function `seats_taken` counts these. */
export const SeatSpan = defineView('seat_spans', {
  enrollmentId: p.uuid(),
  classId: p.uuid(),
  isHeld: p.boolean(),
  firstDay: p.date(),
  /** Before the first, for a seat that was given up before it began. */
  lastDay: p.date().nullable(),
});

/** One row for each class. Counted, never stored, so never stale. */
export const ClassSeats = defineView('class_seats', {
  classId: p.uuid(),
  enrolled: p.integer(),
  offered: p.integer(),
  waitlisted: p.integer(),
  /** By members and offers, on the fullest coming date. A leaver and the one who follows them take one. */
  taken: p.integer(),
  spotsLeft: p.integer(),
  /** In a full class, the first day from which a seat is free for good. */
  nextSpotOn: p.date().nullable(),
  /** The acceptances that it needs while it is pending. */
  minSize: p.integer(),
  /** The class's own, except that an active class with no spot left is `full`. */
  status: p.enum(CLASS_STATUSES),
  /** When its last lesson starts, after which there is nothing to join. It may be infinite, so compare it in the query. */
  openUntil: p.datetime(),
});

/** Who is in each lesson, cancelled ones too: those whose seat covers it, guests, and anyone who was marked as in it. */
export const RosterEntry = defineView('lesson_roster', {
  lessonId: p.uuid(),
  classId: p.uuid(),
  startsAt: p.datetime(),
  endsAt: p.datetime(),
  isCancelled: p.boolean(),
  learnerId: p.uuid(),
  /** Null for a guest, and for someone who is there by their mark alone. */
  enrollmentId: p.uuid().nullable(),
  /** Null until the register is taken. Unmarked is not absent. */
  mark: p.enum(ATTENDANCE_STATUSES).nullable(),
  isOnLeave: p.boolean(),
  guestId: p.uuid().nullable(),
  guestKind: p.enum(GUEST_KINDS).nullable(),
});

/** The class's seats, less those who are expected in the lesson and open offers. Below zero if it filled after a guest booked. */
export const LessonSeats = defineView('lesson_seats', {
  lessonId: p.uuid(),
  classId: p.uuid(),
  spotsLeft: p.integer(),
});

/** What takes a learner's time: each seat or offer in a live class, and each lesson in which they are a guest. */
export const LearnerTime = defineView('learner_times', {
  learnerId: p.uuid(),
  classId: p.uuid(),
  /** Null for a seat. */
  lessonId: p.uuid().nullable(),
  dates: p.text(),
  /** Infinite for a seat. */
  endsAt: p.datetime(),
});
