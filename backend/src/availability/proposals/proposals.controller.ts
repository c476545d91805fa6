import { Body, Controller, Get, Patch, Post, Query } from '@nestjs/common';
import {
  DONE,
  doneSchema,
  dryRunQuery,
  listOf,
  type Done,
  type DryRunQuery,
  type List,
} from '../../contract/fields.ts';
import {
  approvalSchema,
  approveBody,
  matchingSchema,
  proposalChanges,
  proposalChoicesSchema,
  proposalSchema,
  proposalsQuery,
  type Approval,
  type ApproveBody,
  type MatchingView,
  type ProposalChanges,
  type ProposalChoices,
  type ProposalView,
  type ProposalsQuery,
} from '../../contract/proposals.ts';
import { Database } from '../../platform/database/database.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { Approvals } from './approvals.ts';
import { ProposalLists } from './proposal-lists.ts';
import { Proposals } from './proposals.ts';

@Controller('admin')
@Allow('admin')
export class ProposalsController {
  constructor(
    private readonly database: Database,
    private readonly proposals: Proposals,
    private readonly approvals: Approvals,
    private readonly lists: ProposalLists,
  ) {}

  @Get('matching')
  @Answers('The pool in numbers, and the state of the last matching run', matchingSchema)
  overview(): Promise<MatchingView> {
    return this.lists.overview();
  }

  @Get('proposals')
  @Answers('Open proposals, or dismissed ones', listOf(proposalSchema))
  list(@Query({ schema: proposalsQuery }) query: ProposalsQuery): Promise<List<ProposalView>> {
    return this.lists.list(query);
  }

  @Get('proposals/:id')
  @Answers('One proposal', proposalSchema)
  one(@Id() id: string): Promise<ProposalView> {
    return this.lists.one(id);
  }

  @Get('proposals/:id/choices')
  @Answers('The learners and tutors that a proposal could have, and when', proposalChoicesSchema)
  choices(@Id() id: string): Promise<ProposalChoices> {
    return this.lists.choices(id);
  }

  @Patch('proposals/:id')
  @Answers("Change a proposal's time, tutor, members or size", proposalSchema)
  async change(@Id() id: string, @Body({ schema: proposalChanges }) changes: ProposalChanges): Promise<ProposalView> {
    await this.proposals.change(id, changes);
    return this.lists.one(id);
  }

  @Post('proposals/:id/approve')
  @Answers('Approve a proposal: each member is offered a seat', approvalSchema)
  approve(
    @Id() id: string,
    @Body({ schema: approveBody }) body: ApproveBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<Approval> {
    return this.database.maybeRehearse(dryRun, () => this.approvals.approve(id, body));
  }

  @Post('proposals/:id/dismiss')
  @Answers('Dismiss a proposal until its inputs change', doneSchema)
  async dismiss(@Id() id: string): Promise<Done> {
    await this.proposals.dismiss(id);
    return DONE;
  }

  @Post('proposals/:id/restore')
  @Answers('Lift a dismissal, and open the proposal again as it was', doneSchema)
  async restore(@Id() id: string): Promise<Done> {
    await this.proposals.restore(id);
    return DONE;
  }
}
