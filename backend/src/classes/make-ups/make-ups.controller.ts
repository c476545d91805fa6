import { Body, Controller, Delete, Get, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type NamedLesson, namedLessonSchema } from '../../contract/calendars.ts';
import {
  type Done,
  DONE,
  doneSchema,
  dryRunQuery,
  type DryRunQuery,
  type List,
  listOf,
  pageQuery,
  type PageQuery,
} from '../../contract/fields.ts';
import {
  type AttendedLesson,
  attendedSchema,
  creditSchema,
  type CreditView,
  guestBody,
  type GuestBody,
  guestSchema,
  type GuestView,
  leaveBody,
  type LeaveBody,
  leaveSchema,
  type LeaveView,
  staffLeaveBody,
  type StaffLeaveBody,
} from '../../contract/guests.ts';
import { Database } from '../../platform/database/database.ts';
import { Allow, Answers, type Caller, Id, Who } from '../../platform/http/routes.ts';
import { type Absentee, Leave } from '../attendance/leave.ts';
import { Credits } from './credits.ts';
import { GuestBookings } from './guest-bookings.ts';
import { GuestLists } from './guest-lists.ts';

@Controller()
@Allow('signedIn')
export class MakeUpsController {
  constructor(
    private readonly database: Database,
    private readonly leave: Leave,
    private readonly credits: Credits,
    private readonly bookings: GuestBookings,
    private readonly lists: GuestLists,
  ) {}

  @Post('lessons/:id/leave')
  @Answers('Report leave from a coming lesson; a repeat answers 200', leaveSchema, 201, 200)
  report(
    @Id() lessonId: string,
    @Body({ schema: leaveBody }) { learnerId }: LeaveBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
    @Who() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<LeaveView> {
    return this.reported({ lessonId, learnerId: learnerId ?? caller.learnerId, ownerId: caller.userId }, dryRun, reply);
  }

  @Post('admin/lessons/:id/leave')
  @Allow('desk')
  @Answers("Report a learner's leave from a coming lesson; a repeat answers 200", leaveSchema, 201, 200)
  reportForCaller(
    @Id() lessonId: string,
    @Body({ schema: staffLeaveBody }) { learnerId }: StaffLeaveBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<LeaveView> {
    return this.reported({ lessonId, learnerId }, dryRun, reply);
  }

  @Delete('lessons/:id/leave')
  @Answers('Take leave back, while its seat is free and its credit unspent', doneSchema)
  async takeBack(
    @Id() lessonId: string,
    @Query({ schema: leaveBody }) { learnerId }: LeaveBody,
    @Who() caller: Caller,
  ): Promise<Done> {
    await this.leave.takeBack({ lessonId, learnerId: learnerId ?? caller.learnerId, ownerId: caller.userId });
    return DONE;
  }

  @Delete('admin/lessons/:id/leave/:learnerId')
  @Allow('desk')
  @Answers("Take a learner's leave back", doneSchema)
  async takeBackForCaller(@Id() lessonId: string, @Id('learnerId') learnerId: string): Promise<Done> {
    await this.leave.takeBack({ lessonId, learnerId });
    return DONE;
  }

  @Get('me/credits')
  @Answers("The account's make-up credits, open ones first", listOf(creditSchema))
  myCredits(@Who() { userId }: Caller, @Query({ schema: pageQuery }) paging: PageQuery): Promise<List<CreditView>> {
    return this.credits.list({ userId }, paging);
  }

  @Get('me/credits/:id/lessons')
  @Answers('The lessons on which a credit can be spent', listOf(namedLessonSchema))
  lessonsFor(
    @Id() id: string,
    @Who() { userId }: Caller,
    @Query({ schema: pageQuery }) paging: PageQuery,
  ): Promise<List<NamedLesson>> {
    return this.lists.openToCredit(id, userId, paging);
  }

  @Get('classes/:id/trial-lessons')
  @Allow('anyone')
  @Answers('The lessons of a class that have a seat for a trial', listOf(namedLessonSchema))
  trialLessons(
    @Id() id: string,
    @Who() caller: Caller | undefined,
    @Query({ schema: pageQuery }) paging: PageQuery,
  ): Promise<List<NamedLesson>> {
    return this.lists.openToTrials(id, caller, paging);
  }

  @Post('lessons/:id/guests')
  @Answers('Book a make-up or a trial; a repeat answers 200', guestSchema, 201, 200)
  async book(
    @Id() lessonId: string,
    @Body({ schema: guestBody }) body: GuestBody,
    @Who() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<GuestView> {
    const learnerId = body.learnerId ?? caller.learnerId;
    const { guestId, isNew } = await this.bookings.book({ ...body, lessonId, learnerId, ownerId: caller.userId });
    reply.status(isNew ? 201 : 200);
    return this.lists.one(guestId);
  }

  @Get('me/guests')
  @Answers("The account's coming make-ups and trials, and recent trials that led to no seat", listOf(guestSchema))
  myGuests(@Who() { userId }: Caller, @Query({ schema: pageQuery }) paging: PageQuery): Promise<List<GuestView>> {
    return this.lists.ofAccount(userId, paging);
  }

  @Delete('guests/:id')
  @Answers('Give back a make-up or a trial', guestSchema)
  async giveBack(@Id() id: string, @Who() { userId }: Caller): Promise<GuestView> {
    await this.bookings.giveBack(id, userId);
    return this.lists.one(id);
  }

  @Get('me/attendance')
  @Answers("The account's marks, and the notes that tutors shared", listOf(attendedSchema))
  myAttendance(
    @Who() { userId }: Caller,
    @Query({ schema: pageQuery }) paging: PageQuery,
  ): Promise<List<AttendedLesson>> {
    return this.lists.attendanceOf(userId, paging);
  }

  private reported(absentee: Absentee, dryRun: boolean | undefined, reply: FastifyReply): Promise<LeaveView> {
    const { lessonId, learnerId } = absentee;
    return this.database.maybeRehearse(dryRun, async () => {
      const { isNew, whyNoCredit } = await this.leave.report(absentee);
      reply.status(isNew ? 201 : 200);
      return { lessonId, learnerId, whyNoCredit, credit: await this.credits.forLesson(lessonId, learnerId) };
    });
  }
}
