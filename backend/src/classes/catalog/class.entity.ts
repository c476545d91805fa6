import { defineEntity, p, type InferEntity } from '@mikro-orm/core';
import { CANCEL_REASONS, RENEWALS, STORED_CLASS_STATUSES, VISIBILITIES } from '../../contract/choices.ts';
import type { Price } from '../../contract/money.ts';
import { uuidKey, versionColumn } from '../../platform/database/columns.ts';
import { Tutor } from '../../tutors/tutor.entity.ts';
import { ClassType } from './class-type.entity.ts';
import type { Meeting } from './meetings.ts';
import { Room } from './room.entity.ts';
import { Term } from './term.entity.ts';

/** A weekly pattern in the school's time zone. Its dated meetings are lessons. */
export const WeeklyClass = defineEntity({
  name: 'WeeklyClass',
  tableName: 'classes',
  properties: {
    id: uuidKey,
    classTypeId: () => p.manyToOne(ClassType).mapToPk().fieldName('class_type_id').index('classes_by_type'),
    name: p.text().nullable(),
    meetings: p.json<Meeting[]>(),
    /** The first meeting, for sorting. PostgreSQL keeps them so. */
    weekday: p
      .integer()
      .generated(`((meetings -> 0 ->> 'weekday')::int) stored`)
      .onCreate(({ meetings }) => meetings[0].weekday),
    startMinute: p
      .integer()
      .generated(`((meetings -> 0 ->> 'startMinute')::int) stored`)
      .onCreate(({ meetings }) => meetings[0].startMinute),
    lessonMinutes: p.integer(),
    totalSpots: p.integer(),
    status: p.enum(STORED_CLASS_STATUSES),
    track: p.text().nullable(),
    tutorId: () => p.manyToOne(Tutor).mapToPk().fieldName('tutor_id').nullable().index('classes_by_tutor'),
    /** Null when it meets online. */
    roomId: () =>
      p.manyToOne(Room).mapToPk().fieldName('room_id').nullable().deleteRule('no action').index('classes_by_room'),
    visibility: p.enum(VISIBILITIES).default('public'),
    allowsTrials: p.boolean().default(false),
    termId: () => p.manyToOne(Term).mapToPk().fieldName('term_id').nullable().index('classes_by_term'),
    firstDate: p.date().nullable(),
    lastDate: p.date().nullable(),
    meetingLink: p.text().nullable(),
    /** Null for its class type's. */
    price: p.json<Price>().nullable(),
    feeNote: p.text().nullable(),
    cancelReason: p.enum(CANCEL_REASONS).nullable(),
    /** The class of an earlier term that this one continues. */
    copiedFromId: p.uuid().nullable(),
    /** What that class's members get in this one, also if they join it later. Null for nothing. */
    renewal: p.enum(RENEWALS).nullable(),
    holdUntil: p.date().nullable(),
    createdAt: p.datetime(),
    /** Null exactly while the class is live: pending or active. */
    endedAt: p.datetime().nullable().index('classes_by_end'),
    version: versionColumn,
  },
  indexes: [
    { name: 'classes_by_schedule', properties: ['weekday', 'startMinute', 'id'] },
    { name: 'classes_by_predecessor', properties: ['copiedFromId'], where: 'copied_from_id is not null' },
    { name: 'classes_live_by_tutor', properties: ['tutorId'], where: 'ended_at is null' },
    {
      name: 'classes_listed_until',
      expression: `create index classes_listed_until on classes ((coalesce(ended_at, 'infinity'))) include (ended_at) where visibility = 'public'`,
    },
    {
      name: 'classes_live_first',
      expression: 'create index classes_live_first on classes ((ended_at is not null), weekday, start_minute, id)',
    },
  ],
  checks: [
    { name: 'classes_weekday', expression: 'weekday >= 1 and weekday <= 7' },
    {
      name: 'classes_within_day',
      expression: 'start_minute >= 0 and lesson_minutes > 0 and start_minute + lesson_minutes <= 1440',
    },
    { name: 'classes_has_spots', expression: 'total_spots >= 1' },
    { name: 'classes_dates_in_order', expression: 'first_date <= last_date' },
  ],
});
export type WeeklyClass = InferEntity<typeof WeeklyClass>;
