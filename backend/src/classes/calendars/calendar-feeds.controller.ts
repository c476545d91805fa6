import { Controller, Delete, Get, Header, Param, Post, type StreamableFile } from '@nestjs/common';
import { calendarFeedSchema, type CalendarFeedView } from '../../contract/calendars.ts';
import { download } from '../../platform/http/files.ts';
import { notFound } from '../../platform/http/problem.ts';
import { Allow, Answers, AnswersFile, Id, Who, type Caller } from '../../platform/http/routes.ts';
import { NeverStored } from '../../platform/idempotency/idempotency.interceptor.ts';
import { OwnTutorId } from '../../tutors/tutor.guard.ts';
import { CalendarFeeds } from './calendar-feeds.ts';
import { CALENDAR_TYPE } from './calendar-formats.ts';

@Controller()
@NeverStored()
export class CalendarFeedsController {
  constructor(private readonly feeds: CalendarFeeds) {}

  @Get('calendars/:token/lessons.ics')
  @Allow('anyone')
  @Header('x-robots-tag', 'noindex')
  @AnswersFile('A private calendar feed; its address is its only key', 'text/calendar')
  async read(@Param('token') token: string): Promise<StreamableFile> {
    if (!/^[\w-]+$/.test(token)) throw notFound('Calendar');
    return download('lessons.ics', CALENDAR_TYPE, await this.feeds.text(token));
  }

  @Get('me/calendar-feed')
  @Allow('signedIn')
  @Answers("The address of the account's calendar feed", calendarFeedSchema)
  mine(@Who() caller: Caller): Promise<CalendarFeedView> {
    return this.feeds.view({ userId: caller.userId }, caller);
  }

  @Post('me/calendar-feed')
  @Allow('signedIn')
  @Answers("Make the account's calendar feed, or replace its address", calendarFeedSchema, 201)
  issueMine(@Who() caller: Caller): Promise<CalendarFeedView> {
    return this.feeds.issue({ userId: caller.userId }, caller);
  }

  @Delete('me/calendar-feed')
  @Allow('signedIn')
  @Answers("Revoke the account's calendar feed", calendarFeedSchema)
  revokeMine(@Who() { userId }: Caller): Promise<CalendarFeedView> {
    return this.feeds.revoke({ userId });
  }

  @Get('teach/calendar-feed')
  @Allow('tutor')
  @Answers("The address of the tutor's own calendar feed", calendarFeedSchema)
  taught(@OwnTutorId() tutorId: string, @Who() caller: Caller): Promise<CalendarFeedView> {
    return this.feeds.view({ tutorId }, caller);
  }

  @Post('teach/calendar-feed')
  @Allow('tutor')
  @Answers("Make the tutor's own calendar feed, or replace its address", calendarFeedSchema, 201)
  issueTaught(@OwnTutorId() tutorId: string, @Who() caller: Caller): Promise<CalendarFeedView> {
    return this.feeds.issue({ tutorId }, caller);
  }

  @Delete('teach/calendar-feed')
  @Allow('tutor')
  @Answers("Revoke the tutor's own calendar feed", calendarFeedSchema)
  revokeTaught(@OwnTutorId() tutorId: string): Promise<CalendarFeedView> {
    return this.feeds.revoke({ tutorId });
  }

  @Get('admin/tutors/:id/calendar-feed')
  @Allow('admin')
  @Answers("The address of a tutor's calendar feed", calendarFeedSchema)
  ofTutor(@Id() tutorId: string, @Who() caller: Caller): Promise<CalendarFeedView> {
    return this.feeds.view({ tutorId }, caller);
  }

  @Post('admin/tutors/:id/calendar-feed')
  @Allow('admin')
  @Answers("Make a tutor's calendar feed, or replace its address", calendarFeedSchema, 201)
  issueForTutor(@Id() tutorId: string, @Who() caller: Caller): Promise<CalendarFeedView> {
    return this.feeds.issue({ tutorId }, caller);
  }

  @Delete('admin/tutors/:id/calendar-feed')
  @Allow('admin')
  @Answers("Revoke a tutor's calendar feed", calendarFeedSchema)
  revokeForTutor(@Id() tutorId: string): Promise<CalendarFeedView> {
    return this.feeds.revoke({ tutorId });
  }
}
