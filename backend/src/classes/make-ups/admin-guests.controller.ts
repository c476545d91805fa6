import { Body, Controller, Delete, Get, Patch, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type NamedLesson, namedLessonSchema } from '../../contract/calendars.ts';
import { dryRunQuery, type DryRunQuery, type List, listOf } from '../../contract/fields.ts';
import {
  creditBody,
  type CreditBody,
  creditChanges,
  type CreditChanges,
  creditSchema,
  creditsQuery,
  type CreditsQuery,
  type CreditView,
  type GuestOutcome,
  guestOutcomeSchema,
  guestSchema,
  guestsQuery,
  type GuestsQuery,
  type GuestView,
  openLessonsQuery,
  type OpenLessonsQuery,
  staffGuestBody,
  type StaffGuestBody,
  type TrialCounts,
  trialCountsSchema,
} from '../../contract/guests.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { Gate } from '../gate/gate.ts';
import { Credits } from './credits.ts';
import { GuestBookings } from './guest-bookings.ts';
import { GuestLists } from './guest-lists.ts';

@Controller('admin')
@Allow('desk')
export class AdminGuestsController {
  constructor(
    private readonly gate: Gate,
    private readonly credits: Credits,
    private readonly bookings: GuestBookings,
    private readonly lists: GuestLists,
  ) {}

  @Get('credits')
  @Answers('Make-up credits, open ones first', listOf(creditSchema))
  listCredits(@Query({ schema: creditsQuery }) { learnerId, ...paging }: CreditsQuery): Promise<List<CreditView>> {
    return this.credits.list({ learnerId }, paging);
  }

  @Post('credits')
  @Answers('Grant a make-up credit', creditSchema, 201)
  grant(@Body({ schema: creditBody }) body: CreditBody): Promise<CreditView> {
    return this.credits.grant(body);
  }

  @Patch('credits/:id')
  @Answers('Extend a credit, even one that has expired', creditSchema)
  redate(@Id() id: string, @Body({ schema: creditChanges }) { expiresOn }: CreditChanges): Promise<CreditView> {
    return this.credits.redate(id, expiresOn);
  }

  @Delete('credits/:id')
  @Answers('Revoke a credit that staff granted', creditSchema)
  revoke(@Id() id: string): Promise<CreditView> {
    return this.credits.revoke(id);
  }

  @Get('open-lessons')
  @Answers('Coming lessons that have a seat for a guest', listOf(namedLessonSchema))
  openLessons(@Query({ schema: openLessonsQuery }) query: OpenLessonsQuery): Promise<List<NamedLesson>> {
    return this.lists.openToStaff(query);
  }

  @Post('lessons/:id/guests')
  @Answers('Book a trial, or a make-up at any level; a repeat answers 200', guestOutcomeSchema, 201, 200)
  book(
    @Id() lessonId: string,
    @Body({ schema: staffGuestBody }) body: StaffGuestBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<GuestOutcome> {
    return this.gate.act(dryRun, async () => {
      const { guestId, isNew } = await this.bookings.book({ ...body, lessonId });
      reply.status(isNew ? 201 : 200);
      return this.lists.one(guestId);
    });
  }

  @Get('guests')
  @Answers('Make-ups and trials, with who came and who joined', listOf(guestSchema))
  listGuests(@Query({ schema: guestsQuery }) query: GuestsQuery): Promise<List<GuestView>> {
    return this.lists.forStaff(query);
  }

  @Get('guests/trial-counts')
  @Answers('How many trials were booked, attended, and led to a seat', trialCountsSchema)
  trialCounts(): Promise<TrialCounts> {
    return this.lists.trialCounts();
  }

  @Delete('guests/:id')
  @Answers('Call off a make-up or a trial; its credit returns', guestOutcomeSchema)
  giveBack(@Id() id: string, @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery): Promise<GuestOutcome> {
    return this.gate.act(dryRun, async () => {
      await this.bookings.giveBack(id);
      return this.lists.one(id);
    });
  }
}
