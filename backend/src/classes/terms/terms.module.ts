import { Module } from '@nestjs/common';
import { AttendanceController } from '../attendance/attendance.controller.ts';
import { Attendance } from '../attendance/attendance.ts';
import { MonthlyHours } from '../attendance/monthly-hours.ts';
import { CalendarFeedsController } from '../calendars/calendar-feeds.controller.ts';
import { CalendarFeeds } from '../calendars/calendar-feeds.ts';
import { CalendarsController } from '../calendars/calendars.controller.ts';
import { Calendars } from '../calendars/calendars.ts';
import { ClassesModule } from '../classes.module.ts';
import { ClosureLists } from '../closures/closure-lists.ts';
import { ClosuresController } from '../closures/closures.controller.ts';
import { Closures } from '../closures/closures.ts';
import { LessonLists } from '../lists/lesson-lists.ts';
import { LessonsController } from '../timetable/lessons.controller.ts';
import { Lessons } from '../timetable/lessons.ts';
import { TermsController } from './terms.controller.ts';
import { Terms } from './terms.ts';

const SERVICES = [
  Attendance,
  CalendarFeeds,
  Calendars,
  ClosureLists,
  Closures,
  LessonLists,
  Lessons,
  MonthlyHours,
  Terms,
];

/** Running a term: everything about lessons that builds on classes and seats. */
@Module({
  imports: [ClassesModule],
  controllers: [
    AttendanceController,
    CalendarFeedsController,
    CalendarsController,
    ClosuresController,
    LessonsController,
    TermsController,
  ],
  providers: SERVICES,
  exports: SERVICES,
})
export class TermsModule {}
