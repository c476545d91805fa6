import { defineEntity, p, type InferEntity } from '@mikro-orm/core';
import { ClassType } from '../../classes/catalog/class-type.entity.ts';
import { WAITING_REASONS } from '../../contract/forming.ts';
import { gridLastMinuteColumn, uuidKey } from '../../platform/database/columns.ts';

/** Whether an `open` request is waiting follows from its learner's seats, and is never stored. */
export const AvailabilityRequest = defineEntity({
  name: 'AvailabilityRequest',
  tableName: 'availability_requests',
  properties: {
    id: uuidKey,
    /** Not a foreign key: the request of a child who is removed stays, as withdrawn. */
    learnerId: p.uuid().index('requests_by_learner'),
    /** The account that such a child was in. */
    formerUserId: p.uuid().nullable(),
    classTypeId: () => p.manyToOne(ClassType).mapToPk().fieldName('class_type_id'),
    /** Holds the whole goal; `parseTrack` gives it back. */
    track: p.text(),
    /** In week order. */
    marks: p.array(),
    /** Those of the marks that are to be used only if that is better. */
    ifNeeded: p.array().defaultRaw(`'{}'`),
    gridLastMinute: gridLastMinuteColumn,
    withSiblings: p.boolean().default(false),
    state: p.enum(['open', 'paused', 'withdrawn', 'fulfilled']),
    /** Seats and offers from before the request, which say nothing about it: a learner may want a second class. */
    earlierEnrollments: p.array().columnType('uuid[]'),
    /** Expired offers that resuming has written off. */
    forgivenExpiries: p.integer().default(0),
    /** Why the last matching run left it out. */
    reason: p.enum(WAITING_REASONS).nullable(),
    submittedAt: p.datetime(),
    longWaitToldAt: p.datetime().nullable(),
    /** Null exactly while it is open or paused. */
    closedAt: p.datetime().nullable(),
  },
  uniques: [{ name: 'requests_one_open', properties: ['learnerId', 'classTypeId'], where: 'closed_at is null' }],
  indexes: [
    { name: 'requests_open', properties: ['classTypeId', 'track'], where: `state = 'open'` },
    { name: 'requests_by_age', properties: ['submittedAt'], where: `state = 'open'` },
    { name: 'requests_paused', properties: ['learnerId'], where: `state = 'paused'` },
  ],
});
export type AvailabilityRequest = InferEntity<typeof AvailabilityRequest>;
