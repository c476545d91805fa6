import { Body, Controller, Delete, Get, Patch, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import {
  memberSchema,
  moveBody,
  seatDatesBody,
  seatOutcomeSchema,
  staffJoinBody,
  type Member,
  type MoveBody,
  type SeatDatesBody,
  type SeatOutcome,
  type StaffJoinBody,
} from '../../contract/enrollments.ts';
import { dryRunQuery, listOf, pageQuery, type DryRunQuery, type List, type PageQuery } from '../../contract/fields.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { Gate } from '../gate/gate.ts';
import { EnrollmentLists } from '../lists/enrollment-lists.ts';
import { enrollmentViewOf, type EnrollmentRow } from '../seats/enrollment-rows.ts';
import { DatedSeats } from './dated-seats.ts';
import { Enrollments } from './enrollments.ts';
import { Offers } from './offers.ts';

@Controller('admin')
@Allow('desk')
export class MembersController {
  constructor(
    private readonly gate: Gate,
    private readonly enrollments: Enrollments,
    private readonly offers: Offers,
    private readonly dated: DatedSeats,
    private readonly lists: EnrollmentLists,
  ) {}

  @Get('classes/:id/enrollments')
  @Answers("A class's members, open offers and waitlist", listOf(memberSchema))
  list(@Id() classId: string, @Query({ schema: pageQuery }) paging: PageQuery): Promise<List<Member>> {
    return this.lists.ofClass(classId, paging);
  }

  @Post('classes/:id/enrollments')
  @Answers('Add a learner to a class or its waitlist; a repeat answers 200', seatOutcomeSchema, 201, 200)
  add(
    @Id() classId: string,
    @Body({ schema: staffJoinBody }) body: StaffJoinBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SeatOutcome> {
    return this.act(dryRun, async () => {
      const { enrollment, isNew } = await this.enrollments.join({ ...body, classId });
      reply.status(isNew ? 201 : 200);
      return enrollment;
    });
  }

  @Patch('enrollments/:id')
  @Answers("Set or clear a seat's first and last day", seatOutcomeSchema)
  changeDates(
    @Id() id: string,
    @Body({ schema: seatDatesBody }) dates: SeatDatesBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<SeatOutcome> {
    return this.act(dryRun, () => this.dated.change(id, dates));
  }

  @Post('enrollments/:id/accept')
  @Answers('Record a yes that was given outside the site', seatOutcomeSchema)
  accept(@Id() id: string, @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery): Promise<SeatOutcome> {
    return this.act(dryRun, () => this.offers.accept(id));
  }

  @Post('enrollments/:id/decline')
  @Answers('Record a no that was given outside the site', seatOutcomeSchema)
  decline(@Id() id: string, @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery): Promise<SeatOutcome> {
    return this.act(dryRun, () => this.offers.decline(id));
  }

  @Post('enrollments/:id/move')
  @Answers('Move a learner from a class or its waitlist to another class', seatOutcomeSchema)
  move(
    @Id() id: string,
    @Body({ schema: moveBody }) body: MoveBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<SeatOutcome> {
    return this.act(dryRun, () => this.enrollments.move(id, body));
  }

  @Post('enrollments/:id/prioritise')
  @Answers('Put a learner at the head of the waitlist', seatOutcomeSchema)
  prioritise(@Id() id: string, @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery): Promise<SeatOutcome> {
    return this.act(dryRun, () => this.enrollments.prioritise(id));
  }

  @Delete('enrollments/:id')
  @Answers('Remove a learner from a class or its waitlist', seatOutcomeSchema)
  remove(@Id() id: string, @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery): Promise<SeatOutcome> {
    return this.act(dryRun, () => this.enrollments.leave(id));
  }

  private act(dryRun: boolean | undefined, work: () => Promise<EnrollmentRow>): Promise<SeatOutcome> {
    return this.gate.act(dryRun, async () => enrollmentViewOf(await work()));
  }
}
