import { Module } from '@nestjs/common';
import { CalendarFeedsController } from '../calendars/calendar-feeds.controller.ts';
import { CalendarFeeds } from '../calendars/calendar-feeds.ts';
import { CalendarsController } from '../calendars/calendars.controller.ts';
import { Calendars } from '../calendars/calendars.ts';
import { ClassesModule } from '../classes.module.ts';

@Module({
  imports: [ClassesModule],
  controllers: [CalendarsController, CalendarFeedsController],
  providers: [Calendars, CalendarFeeds],
  exports: [Calendars],
})
export class TermsModule {}
