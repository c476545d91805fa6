import type { ModuleSchema } from '../platform/database/orm.ts';
import { Migration0006Availability } from './migrations/0006-availability.ts';
import { Migration0011RequestIndexes } from './migrations/0011-request-indexes.ts';
import { Migration0018Waiting } from './migrations/0018-waiting.ts';
import { Migration0022RequestsOutliveLearners } from './migrations/0022-requests-outlive-learners.ts';
import { Migration0027RequestWishes } from './migrations/0027-request-wishes.ts';
import { RequestEnrollment, RequestWithStatus, WaitingRequest } from './pool/waiting.ts';
import { NearMissClass, StoredNearMiss } from './near-misses/near-miss.entities.ts';
import { MatchingRun, Proposal, ProposalMember } from './proposals/proposal.entities.ts';
import { AvailabilityRequest } from './requests/request.entity.ts';

export const availabilitySchema = {
  entities: [AvailabilityRequest, Proposal, ProposalMember, MatchingRun, StoredNearMiss, NearMissClass],
  views: [WaitingRequest, RequestWithStatus, RequestEnrollment],
  migrations: [
    Migration0006Availability,
    Migration0011RequestIndexes,
    Migration0018Waiting,
    Migration0022RequestsOutliveLearners,
    Migration0027RequestWishes,
  ],
} satisfies ModuleSchema;
