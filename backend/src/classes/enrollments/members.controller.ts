import { Body, Controller, Delete, Get, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import {
  enrollmentSchema,
  memberSchema,
  moveBody,
  staffJoinBody,
  type EnrollmentView,
  type Member,
  type MoveBody,
  type StaffJoinBody,
} from '../../contract/enrollments.ts';
import { listOf, pageQuery, type List, type PageQuery } from '../../contract/fields.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { EnrollmentLists } from '../lists/enrollment-lists.ts';
import { enrollmentViewOf } from './enrollment.queries.ts';
import { Enrollments } from './enrollments.ts';
import { Offers } from './offers.ts';

@Controller('admin')
@Allow('admin')
export class MembersController {
  constructor(
    private readonly enrollments: Enrollments,
    private readonly offers: Offers,
    private readonly lists: EnrollmentLists,
  ) {}

  @Get('classes/:id/enrollments')
  @Answers("A class's members, open offers and waitlist", listOf(memberSchema))
  list(@Id() classId: string, @Query({ schema: pageQuery }) paging: PageQuery): Promise<List<Member>> {
    return this.lists.ofClass(classId, paging);
  }

  @Post('classes/:id/enrollments')
  @Answers('Add a learner to a class or its waitlist; a repeat answers 200', enrollmentSchema, 201, 200)
  async add(
    @Id() classId: string,
    @Body({ schema: staffJoinBody }) body: StaffJoinBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<EnrollmentView> {
    const { enrollment, isNew } = await this.enrollments.join({ ...body, classId });
    reply.status(isNew ? 201 : 200);
    return enrollmentViewOf(enrollment);
  }

  @Post('enrollments/:id/accept')
  @Answers('Record a yes that was given outside the site', enrollmentSchema)
  async accept(@Id() id: string): Promise<EnrollmentView> {
    return enrollmentViewOf(await this.offers.accept(id));
  }

  @Post('enrollments/:id/decline')
  @Answers('Record a no that was given outside the site', enrollmentSchema)
  async decline(@Id() id: string): Promise<EnrollmentView> {
    return enrollmentViewOf(await this.offers.decline(id));
  }

  @Post('enrollments/:id/move')
  @Answers('Move a member to another class', enrollmentSchema)
  async move(@Id() id: string, @Body({ schema: moveBody }) { classId }: MoveBody): Promise<EnrollmentView> {
    return enrollmentViewOf(await this.enrollments.move(id, classId));
  }

  @Post('enrollments/:id/prioritise')
  @Answers('Put a learner at the head of the waitlist', enrollmentSchema)
  async prioritise(@Id() id: string): Promise<EnrollmentView> {
    return enrollmentViewOf(await this.enrollments.prioritise(id));
  }

  @Delete('enrollments/:id')
  @Answers('Remove a learner from a class or its waitlist', enrollmentSchema)
  async remove(@Id() id: string): Promise<EnrollmentView> {
    return enrollmentViewOf(await this.enrollments.leave(id));
  }
}
