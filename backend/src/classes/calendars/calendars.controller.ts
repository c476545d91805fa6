import { Controller, Get, type StreamableFile } from '@nestjs/common';
import { enrollmentCalendarSchema, type EnrollmentCalendar } from '../../contract/calendars.ts';
import { listOf, type List } from '../../contract/fields.ts';
import { download } from '../../platform/http/files.ts';
import { Allow, Answers, AnswersFile, Id, Who, type Caller } from '../../platform/http/routes.ts';
import { CALENDAR_TYPE } from './calendar-formats.ts';
import { Calendars } from './calendars.ts';

@Controller()
@Allow('signedIn')
export class CalendarsController {
  constructor(private readonly calendars: Calendars) {}

  @Get('me/calendars')
  @Answers("The coming lessons of each of the account's seats and offers", listOf(enrollmentCalendarSchema))
  async mine(@Who() { userId }: Caller): Promise<List<EnrollmentCalendar>> {
    const items = await this.calendars.ofAccount(userId);
    return { items, total: items.length };
  }

  @Get('enrollments/:id/calendar')
  @Answers("A learner's coming lessons in one class, with links for Google and Outlook", enrollmentCalendarSchema)
  one(@Id() id: string, @Who() { userId }: Caller): Promise<EnrollmentCalendar> {
    return this.calendars.ofEnrollment(id, userId);
  }

  @Get('enrollments/:id/calendar.ics')
  @AnswersFile("A learner's coming lessons in one class, as a calendar file", 'text/calendar')
  async file(@Id() id: string, @Who() { userId }: Caller): Promise<StreamableFile> {
    return download('lessons.ics', CALENDAR_TYPE, await this.calendars.fileOf(id, userId));
  }
}
