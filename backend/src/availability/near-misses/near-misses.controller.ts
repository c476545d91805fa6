import { Controller, Get, Post, Query } from '@nestjs/common';
import {
  DONE,
  doneSchema,
  dryRunQuery,
  listOf,
  pageQuery,
  type Done,
  type DryRunQuery,
  type List,
  type PageQuery,
} from '../../contract/fields.ts';
import {
  appliedSchema,
  approvalSchema,
  longWaitlistSchema,
  nearMissSchema,
  nearMissesQuery,
  type Applied,
  type Approval,
  type LongWaitlist,
  type NearMissView,
  type NearMissesQuery,
} from '../../contract/proposals.ts';
import { Database } from '../../platform/database/database.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { LongWaitlists } from './long-waitlists.ts';
import { NearMissActions } from './near-miss-actions.ts';
import { NearMissStore } from './near-miss-store.ts';

@Controller('admin')
@Allow('admin')
export class NearMissesController {
  constructor(
    private readonly database: Database,
    private readonly nearMisses: NearMissStore,
    private readonly actions: NearMissActions,
    private readonly waitlists: LongWaitlists,
  ) {}

  @Get('near-misses')
  @Answers('Single changes that would seat waiting learners, most gained first', listOf(nearMissSchema))
  list(@Query({ schema: nearMissesQuery }) query: NearMissesQuery): Promise<List<NearMissView>> {
    return this.nearMisses.list(query);
  }

  @Post('near-misses/:id/invite')
  @Answers('Ask the learner by mail to add the time or try the other level', doneSchema)
  async invite(@Id() id: string): Promise<Done> {
    await this.actions.invite(id);
    return DONE;
  }

  @Post('near-misses/:id/apply')
  @Answers(
    'Make the change: add the time, level, seat or tutor hours, or open the class online or below its minimum',
    appliedSchema,
  )
  async apply(@Id() id: string, @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery): Promise<Applied> {
    return { ...DONE, offeredTo: await this.database.maybeRehearse(dryRun, () => this.actions.apply(id)) };
  }

  @Get('long-waitlists')
  @Answers('Classes whose waitlist could fill another', listOf(longWaitlistSchema))
  longWaitlists(@Query({ schema: pageQuery }) paging: PageQuery): Promise<List<LongWaitlist>> {
    return this.waitlists.list(paging);
  }

  @Post('long-waitlists/:id/open-class')
  @Answers('Open a second class at the same hour, and offer it to the waitlist', approvalSchema, 201)
  openSecondClass(@Id() classId: string, @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery): Promise<Approval> {
    return this.database.maybeRehearse(dryRun, () => this.waitlists.openSecondClass(classId));
  }
}
