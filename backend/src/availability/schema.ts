import type { ModuleSchema } from '../platform/database/orm.ts';
import { Migration0006Availability } from './migrations/0006-availability.ts';
import { Migration0011RequestIndexes } from './migrations/0011-request-indexes.ts';
import { StoredNearMiss } from './near-misses/near-miss.entity.ts';
import { MatchingRun, Proposal, ProposalMember } from './proposals/proposal.entities.ts';
import { AvailabilityRequest } from './requests/request.entity.ts';

export const availabilitySchema = {
  entities: [AvailabilityRequest, Proposal, ProposalMember, MatchingRun, StoredNearMiss],
  migrations: [Migration0006Availability, Migration0011RequestIndexes],
} satisfies ModuleSchema;
