import { Module } from '@nestjs/common';
import { ClassesModule } from '../classes/classes.module.ts';
import { TutorsModule } from '../tutors/tutors.module.ts';
import { LongWaitlists } from './near-misses/long-waitlists.ts';
import { NearMissActions } from './near-misses/near-miss-actions.ts';
import { NearMissStore } from './near-misses/near-miss-store.ts';
import { NearMissesController } from './near-misses/near-misses.controller.ts';
import { Pools } from './pool/pools.ts';
import { Approvals } from './proposals/approvals.ts';
import { Objections } from './proposals/objections.ts';
import { ProposalLists } from './proposals/proposal-lists.ts';
import { ProposalStore } from './proposals/proposal-store.ts';
import { ProposalsController } from './proposals/proposals.controller.ts';
import { Proposals } from './proposals/proposals.ts';
import { Reserves } from './proposals/reserves.ts';
import { AdminRequestsController } from './requests/admin-requests.controller.ts';
import { Hints } from './requests/hints.ts';
import { RequestLists } from './requests/request-lists.ts';
import { RequestMerges } from './requests/request-merges.ts';
import { RequestStates } from './requests/request-states.ts';
import { RequestUpkeep } from './requests/request-upkeep.ts';
import { RequestsController } from './requests/requests.controller.ts';
import { Requests } from './requests/requests.ts';
import { Matcher } from './runs/matcher.ts';
import { StaffingController } from './staffing/staffing.controller.ts';
import { TutorEdits } from './staffing/tutor-edits.ts';

@Module({
  imports: [TutorsModule, ClassesModule],
  controllers: [
    RequestsController,
    AdminRequestsController,
    ProposalsController,
    NearMissesController,
    StaffingController,
  ],
  providers: [
    Approvals,
    Hints,
    LongWaitlists,
    Matcher,
    NearMissActions,
    NearMissStore,
    Objections,
    Pools,
    ProposalLists,
    ProposalStore,
    Proposals,
    RequestLists,
    RequestMerges,
    RequestStates,
    RequestUpkeep,
    Requests,
    Reserves,
    TutorEdits,
  ],
  exports: [Approvals, Hints, RequestLists, Requests],
})
export class AvailabilityModule {}
