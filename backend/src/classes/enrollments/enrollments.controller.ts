import { Body, Controller, Delete, Get, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import {
  enrollmentSchema,
  joinBody,
  leaveQuery,
  myEnrollmentSchema,
  type EnrollmentView,
  type JoinBody,
  type LeaveQuery,
  type MyEnrollment,
} from '../../contract/enrollments.ts';
import { listOf, pageQuery, type List, type PageQuery } from '../../contract/fields.ts';
import { Allow, Answers, Id, Who, type Caller } from '../../platform/http/routes.ts';
import { EnrollmentLists } from '../lists/enrollment-lists.ts';
import { enrollmentViewOf } from '../seats/enrollment-rows.ts';
import { Enrollments } from './enrollments.ts';
import { Offers } from './offers.ts';

@Controller()
@Allow('signedIn')
export class EnrollmentsController {
  constructor(
    private readonly enrollments: Enrollments,
    private readonly offers: Offers,
    private readonly lists: EnrollmentLists,
  ) {}

  @Post('classes/:id/enrollments')
  @Answers('Join a class or its waitlist; a repeat answers 200', enrollmentSchema, 201, 200)
  async join(
    @Id() classId: string,
    @Body({ schema: joinBody }) { learnerId, waitlist }: JoinBody,
    @Who() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<EnrollmentView> {
    const request = { classId, learnerId: learnerId ?? caller.learnerId, ownerId: caller.userId, waitlist };
    const { enrollment, isNew } = await this.enrollments.join(request);
    reply.status(isNew ? 201 : 200);
    return enrollmentViewOf(enrollment);
  }

  @Get('me/enrollments')
  @Answers("The account's seats, offers and waitlist places, past ones too", listOf(myEnrollmentSchema))
  mine(@Who() { userId }: Caller, @Query({ schema: pageQuery }) paging: PageQuery): Promise<List<MyEnrollment>> {
    return this.lists.ofAccount(userId, paging);
  }

  @Get('enrollments/:id')
  @Answers('One enrollment', myEnrollmentSchema)
  one(@Id() id: string, @Who() { userId }: Caller): Promise<MyEnrollment> {
    return this.lists.one(id, userId);
  }

  @Post('enrollments/:id/accept')
  @Answers('Accept an offer', enrollmentSchema)
  async accept(@Id() id: string, @Who() { userId }: Caller): Promise<EnrollmentView> {
    return enrollmentViewOf(await this.offers.accept(id, userId));
  }

  @Post('enrollments/:id/decline')
  @Answers('Decline an offer', enrollmentSchema)
  async decline(@Id() id: string, @Who() { userId }: Caller): Promise<EnrollmentView> {
    return enrollmentViewOf(await this.offers.decline(id, userId));
  }

  @Delete('enrollments/:id')
  @Answers('Leave a class or its waitlist', enrollmentSchema)
  async leave(
    @Id() id: string,
    @Query({ schema: leaveQuery }) { ifStatus }: LeaveQuery,
    @Who() { userId }: Caller,
  ): Promise<EnrollmentView> {
    return enrollmentViewOf(await this.enrollments.leave(id, userId, ifStatus));
  }
}
