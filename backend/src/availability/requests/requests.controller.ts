import { Body, Controller, Delete, Get, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import {
  availabilityBody,
  heatmapSchema,
  hintChoice,
  myRequestSchema,
  requestSchema,
  submittedRequestSchema,
  withdrawQuery,
  type AvailabilityBody,
  type HeatmapView,
  type HintChoice,
  type MyRequest,
  type RequestView,
  type SubmittedRequest,
  type WithdrawQuery,
} from '../../contract/availability.ts';
import { listOf, pageQuery, type List, type PageQuery } from '../../contract/fields.ts';
import { Allow, Answers, Id, Who, type Caller } from '../../platform/http/routes.ts';
import { Hints } from './hints.ts';
import { RequestLists } from './request-lists.ts';
import { Requests } from './requests.ts';

@Controller()
@Allow('signedIn')
export class RequestsController {
  constructor(
    private readonly requests: Requests,
    private readonly hints: Hints,
    private readonly lists: RequestLists,
  ) {}

  @Get('class-types/:id/heatmap')
  @Allow('anyone')
  @Answers('How many learners are waiting for this class type at each time', heatmapSchema)
  heatmap(@Id() classTypeId: string): Promise<HeatmapView> {
    return this.lists.heatmap(classTypeId);
  }

  @Post('availability')
  @Answers('Give free times and a goal; an edit of the open request answers 200', submittedRequestSchema, 201, 200)
  async submit(
    @Body({ schema: availabilityBody }) body: AvailabilityBody,
    @Who() { userId, learnerId }: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SubmittedRequest> {
    const { requestId, isNew, isChanged } = await this.requests.submit(
      { ...body, learnerId: body.learnerId ?? learnerId },
      userId,
    );
    reply.status(isNew ? 201 : 200);
    return { ...(await this.lists.one(requestId)), isChanged };
  }

  @Get('me/availability')
  @Answers("The account's open requests, with hints for those that are waiting", listOf(myRequestSchema))
  mine(@Who() { userId }: Caller, @Query({ schema: pageQuery }) paging: PageQuery): Promise<List<MyRequest>> {
    return this.lists.ofAccount(userId, paging);
  }

  @Get('availability/:id')
  @Answers('One request', myRequestSchema)
  one(@Id() id: string, @Who() { userId }: Caller): Promise<MyRequest> {
    return this.lists.withHints(id, userId);
  }

  @Delete('availability/:id')
  @Answers('Withdraw a request', requestSchema)
  async withdraw(
    @Id() id: string,
    @Query({ schema: withdrawQuery }) query: WithdrawQuery,
    @Who() { userId }: Caller,
  ): Promise<RequestView> {
    await this.requests.withdraw(id, query, userId);
    return this.lists.one(id);
  }

  @Post('availability/:id/resume')
  @Answers('Put a paused request back in the pool, with its first date', requestSchema)
  async resume(@Id() id: string, @Who() { userId }: Caller): Promise<RequestView> {
    await this.requests.resume(id, userId);
    return this.lists.one(id);
  }

  @Post('availability/:id/hints')
  @Answers('Take a hint: add its times, join its class or move to its level', requestSchema)
  async takeHint(
    @Id() id: string,
    @Body({ schema: hintChoice }) choice: HintChoice,
    @Who() { userId }: Caller,
  ): Promise<RequestView> {
    await this.hints.take(id, choice, userId);
    return this.lists.one(id);
  }
}
