import { defineEntity, p, type InferEntity } from '@mikro-orm/core';
import { COMPENSATIONS } from '../../contract/choices.ts';
import { uuidKey } from '../../platform/database/columns.ts';
import { defineView } from '../../platform/database/orm.ts';
import { Tutor } from '../../tutors/tutor.entity.ts';
import { Room } from '../catalog/room.entity.ts';
import { Closure } from './closure.entities.ts';
import { WeeklyClass } from '../catalog/class.entity.ts';

/** `timetable`: the class ended, or its pattern no longer has a lesson in that week. */
export const CANCELLERS = ['staff', 'closure', 'timetable'] as const;
export type Canceller = (typeof CANCELLERS)[number];

/** One dated meeting. Its id and sequence are the calendar's UID and SEQUENCE. */
export const Lesson = defineEntity({
  name: 'Lesson',
  tableName: 'lessons',
  properties: {
    id: uuidKey,
    classId: () => p.manyToOne(WeeklyClass).mapToPk().fieldName('class_id').deleteRule('cascade'),
    /** The Monday of the week first planned, so that planning again cannot undo a move. Null for a make-up. */
    week: p.date().nullable(),
    /** The key of the weekly meeting that it is. */
    meeting: p.integer().default(0),
    startsAt: p.datetime(),
    endsAt: p.datetime(),
    /** The start on the school's own calendar, by which a lesson is set against weekly patterns. */
    date: p.date(),
    startMinute: p.integer(),
    tutorId: () => p.manyToOne(Tutor).mapToPk().fieldName('tutor_id').nullable(),
    /** Null when it is online. */
    roomId: () => p.manyToOne(Room).mapToPk().fieldName('room_id').nullable().deleteRule('no action'),
    /** Null while the lesson is on. */
    cancelledBy: p.enum(CANCELLERS).nullable(),
    closureId: () => p.manyToOne(Closure).mapToPk().fieldName('closure_id').nullable().deleteRule('set null'),
    /** Staff set this lesson's time, tutor or room by hand, so it no longer follows the class. */
    movedFrom: p.datetime().nullable(),
    hasSubstitute: p.boolean().default(false),
    hasOwnRoom: p.boolean().default(false),
    /** Ids of the closures in which staff chose to hold this one lesson. */
    despiteClosures: p.array().nullable(),
    note: p.text().nullable(),
    /** What staff chose on cancelling it. */
    compensation: p.enum(COMPENSATIONS).nullable(),
    /** For a make-up: the cancelled lesson that it stands in for. */
    replacesId: p.uuid().nullable(),
    sequence: p.integer().default(0),
    changedAt: p.datetime(),
  },
  uniques: [{ name: 'lessons_one_per_meeting', properties: ['classId', 'week', 'meeting'] }],
  indexes: [
    { name: 'lessons_by_start', properties: ['startsAt'] },
    { name: 'lessons_by_class', properties: ['classId', 'startsAt'] },
    { name: 'lessons_by_tutor', properties: ['tutorId', 'startsAt'] },
    { name: 'lessons_by_room', properties: ['roomId', 'startsAt'], where: 'room_id is not null' },
    { name: 'lessons_by_closure', properties: ['closureId'] },
    { name: 'lessons_by_replaced', properties: ['replacesId'], where: 'replaces_id is not null' },
  ],
  checks: [
    { name: 'lessons_in_order', expression: 'starts_at < ends_at' },
    {
      // Checked at commit, so that lessons can shift past each other and the gate can name a clash first.
      name: 'lessons_tutor_is_free',
      expression:
        'exclude using gist (tutor_id with =, tstzrange(starts_at, ends_at) with &&) where (tutor_id is not null and cancelled_by is null) deferrable initially deferred',
    },
    {
      name: 'lessons_room_is_free',
      expression:
        'exclude using gist (room_id with =, tstzrange(starts_at, ends_at) with &&) where (room_id is not null and cancelled_by is null) deferrable initially deferred',
    },
  ],
});
export type Lesson = InferEntity<typeof Lesson>;

/** Lessons that staff or a closure called off, and what their members are due. */
export const CancelledLesson = defineView('cancelled_lessons', {
  lessonId: p.uuid(),
  classId: p.uuid(),
  /** Null for the default. */
  compensation: p.enum(COMPENSATIONS).nullable(),
  /** By a make-up that is on, so that nothing is due after all. */
  isReplaced: p.boolean(),
});
