import { defineEntity, p, type InferEntity } from '@mikro-orm/core';
import { Learner } from '../../auth/accounts/account.entities.ts';
import { ENROLLMENT_SOURCES, ENROLLMENT_STATUSES } from '../../contract/choices.ts';
import { uuidKey } from '../../platform/database/columns.ts';
import { WeeklyClass } from '../catalog/class.entity.ts';

/**
 * Waitlisted, offered and enrolled are states of one row; an offer holds a seat. The `enforce_capacity` trigger
 * refuses more seats on any date than the class has. Members of a completed class stay `enrolled`.
 */
export const Enrollment = defineEntity({
  name: 'Enrollment',
  tableName: 'enrollments',
  properties: {
    id: uuidKey,
    classId: () => p.manyToOne(WeeklyClass).mapToPk().fieldName('class_id'),
    learnerId: () => p.manyToOne(Learner).mapToPk().fieldName('learner_id').index('enrollments_by_learner'),
    status: p.enum(ENROLLMENT_STATUSES),
    source: p.enum(ENROLLMENT_SOURCES),
    /** Order of arrival, which is the waitlist's order. */
    place: p.bigint('number').autoincrement(),
    createdAt: p.datetime(),
    offeredAt: p.datetime().nullable(),
    /** While the offer's clock waits for its notice, the latest that this can be. A renewal has none until its family is told. */
    offerExpiresAt: p.datetime().nullable(),
    /** How long the offer runs once its clock starts. Null when it has started. */
    offerMinutes: p.integer().nullable(),
    /** A renewal's offer runs at least until then. */
    heldUntil: p.datetime().nullable(),
    startsOn: p.date().nullable(),
    /** The seat stays `enrolled` until a sweep finds this past. */
    endsOn: p.date().nullable(),
    /** A family that left by itself is billed up to this day, unless staff then set `endsOn`. */
    paysUntil: p.date().nullable(),
    /** The place that staff moved the learner from. */
    movedFromId: p.uuid().nullable(),
    /** For the calendar's SEQUENCE. */
    dateEdits: p.integer().default(0),
    enrolledAt: p.datetime().nullable(),
    endedAt: p.datetime().nullable(),
  },
  uniques: [{ name: 'enrollments_one_live', properties: ['learnerId', 'classId'], where: 'ended_at is null' }],
  indexes: [
    // With `endsOn`, so that a class's seats are counted from the index alone.
    { name: 'enrollments_by_class', properties: ['classId', 'status', 'place', 'endsOn'] },
    { name: 'enrollments_open_offers', properties: ['offerExpiresAt'], where: `status = 'offered'` },
    { name: 'enrollments_waiting', properties: ['classId'], where: `status = 'waitlisted'` },
    { name: 'enrollments_ending', properties: ['endsOn'], where: `status = 'enrolled' and ends_on is not null` },
  ],
  checks: [{ name: 'enrollments_dates_in_order', expression: 'starts_on <= ends_on' }],
});
export type Enrollment = InferEntity<typeof Enrollment>;
