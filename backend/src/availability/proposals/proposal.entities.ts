import { defineEntity, p } from '@mikro-orm/core';
import { ClassType } from '../../classes/catalog/class-type.entity.ts';
import { WeeklyClass } from '../../classes/catalog/class.entity.ts';
import { PROPOSAL_STATUSES } from '../../contract/proposals.ts';
import { Room } from '../../classes/catalog/room.entity.ts';
import { uuidKey, versionColumn } from '../../platform/database/columns.ts';
import { Tutor } from '../../tutors/tutor.entity.ts';
import { AvailabilityRequest } from '../requests/request.entity.ts';

export const Proposal = defineEntity({
  name: 'Proposal',
  tableName: 'proposals',
  properties: {
    id: uuidKey,
    kind: p.enum(['new_class', 'existing_class']),
    status: p.enum(PROPOSAL_STATUSES).index('proposals_by_status'),
    classTypeId: () => p.manyToOne(ClassType).mapToPk().fieldName('class_type_id').deleteRule('cascade'),
    track: p.text(),
    weekday: p.integer(),
    startMinute: p.integer(),
    tutorId: () => p.manyToOne(Tutor).mapToPk().fieldName('tutor_id').nullable(),
    roomId: () => p.manyToOne(Room).mapToPk().fieldName('room_id').nullable(),
    /** The existing class, or the one that approval made. */
    classId: () =>
      p
        .manyToOne(WeeklyClass)
        .mapToPk()
        .fieldName('class_id')
        .nullable()
        .deleteRule('cascade')
        .index('proposals_by_class'),
    /** Null for the class type's largest size. */
    totalSpots: p.integer().nullable(),
    isEdited: p.boolean().default(false),
    /** A digest of what the decision rested on. A dismissal lasts for as long as it still holds. */
    inputs: p.text().nullable(),
    /** A digest of each request that was waiting at its level then, to tell those that are new or changed since. */
    knownRequests: p.array().nullable(),
    createdAt: p.datetime(),
    closedAt: p.datetime().nullable(),
    version: versionColumn,
  },
});

/**
 * Former members stay: `dropped` ones so that an admin with an older page can be told who was taken, and those `removed`
 * by staff so that they are not offered the same class later. `closed` ones were members when the proposal closed.
 */
export const ProposalMember = defineEntity({
  name: 'ProposalMember',
  tableName: 'proposal_members',
  properties: {
    proposalId: () => p.manyToOne(Proposal).mapToPk().fieldName('proposal_id').primary(),
    requestId: () =>
      p.manyToOne(AvailabilityRequest).mapToPk().fieldName('request_id').primary().index('proposal_members_by_request'),
    state: p.enum(['proposed', 'dropped', 'removed', 'closed']),
  },
  uniques: [{ name: 'proposal_members_one_open', properties: ['requestId'], where: `state = 'proposed'` }],
});

/** One row: the last run of the matcher. */
export const MatchingRun = defineEntity({
  name: 'MatchingRun',
  tableName: 'matching_runs',
  properties: {
    id: p.integer().primary().autoincrement(false),
    /** A digest of the pool as the run left it. Null if the pool changed during the run. */
    fingerprint: p.text().nullable(),
    isOptimal: p.boolean(),
    finishedAt: p.datetime(),
  },
});
