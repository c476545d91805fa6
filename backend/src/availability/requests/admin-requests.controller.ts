import { Body, Controller, Delete, Get, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import {
  adminRequestSchema,
  adminRequestsQuery,
  requestSchema,
  submittedRequestSchema,
  withdrawQuery,
  staffAvailabilityBody,
  type AdminRequest,
  type AdminRequestsQuery,
  type RequestView,
  type StaffAvailabilityBody,
  type SubmittedRequest,
  type WithdrawQuery,
} from '../../contract/availability.ts';
import { listOf, type List } from '../../contract/fields.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { RequestLists } from './request-lists.ts';
import { Requests } from './requests.ts';

@Controller('admin/availability')
@Allow('desk')
export class AdminRequestsController {
  constructor(
    private readonly requests: Requests,
    private readonly lists: RequestLists,
  ) {}

  @Get()
  @Answers('Requests, longest wait first, each with the reason why it is unplaced', listOf(adminRequestSchema))
  list(@Query({ schema: adminRequestsQuery }) query: AdminRequestsQuery): Promise<List<AdminRequest>> {
    return this.lists.forStaff(query);
  }

  @Post()
  @Answers("Enter a learner's free times and goal; an edit answers 200", submittedRequestSchema, 201, 200)
  async submit(
    @Body({ schema: staffAvailabilityBody }) body: StaffAvailabilityBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SubmittedRequest> {
    const { requestId, isNew, isChanged } = await this.requests.submit(body);
    reply.status(isNew ? 201 : 200);
    return { ...(await this.lists.one(requestId)), isChanged };
  }

  @Delete(':id')
  @Answers('Withdraw a request for a family', requestSchema)
  async withdraw(@Id() id: string, @Query({ schema: withdrawQuery }) query: WithdrawQuery): Promise<RequestView> {
    await this.requests.withdraw(id, query);
    return this.lists.one(id);
  }

  @Post(':id/resume')
  @Answers('Resume a paused request for a family', requestSchema)
  async resume(@Id() id: string): Promise<RequestView> {
    await this.requests.resume(id);
    return this.lists.one(id);
  }
}
