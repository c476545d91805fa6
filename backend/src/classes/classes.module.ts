import { Module } from '@nestjs/common';
import { AttendanceController } from './attendance/attendance.controller.ts';
import { Attendance } from './attendance/attendance.ts';
import { MonthlyHours } from './attendance/monthly-hours.ts';
import { CalendarFeedsController } from './calendars/calendar-feeds.controller.ts';
import { CalendarFeeds } from './calendars/calendar-feeds.ts';
import { CalendarsController } from './calendars/calendars.controller.ts';
import { Calendars } from './calendars/calendars.ts';
import { ClassTypesController } from './catalog/class-types.controller.ts';
import { ClassTypes } from './catalog/class-types.ts';
import { LevelsController } from './catalog/levels.controller.ts';
import { Levels } from './catalog/levels.ts';
import { ClosureLists } from './closures/closure-lists.ts';
import { ClosuresController } from './closures/closures.controller.ts';
import { Closures } from './closures/closures.ts';
import { TimeZoneFollower } from './closures/time-zone-follower.ts';
import { DatedSeats } from './enrollments/dated-seats.ts';
import { EnrollmentMerges } from './enrollments/enrollment-merges.ts';
import { EnrollmentsController } from './enrollments/enrollments.controller.ts';
import { Enrollments } from './enrollments/enrollments.ts';
import { MembersController } from './enrollments/members.controller.ts';
import { Offers } from './enrollments/offers.ts';
import { Cautions } from './gate/cautions.ts';
import { Gate } from './gate/gate.ts';
import { Newsroom } from './gate/news.ts';
import { Pictures } from './gate/pictures.ts';
import { Previews } from './gate/previews.ts';
import { TutorFit } from './gate/tutor-fit.ts';
import { LessonPlanner } from './lessons/lesson-planner.ts';
import { LessonStore } from './lessons/lesson-store.ts';
import { ClassLifecycle } from './lifecycle/class-lifecycle.ts';
import { ClassLists } from './lists/class-lists.ts';
import { ClassesController } from './lists/classes.controller.ts';
import { EnrollmentLists } from './lists/enrollment-lists.ts';
import { LessonLists } from './lists/lesson-lists.ts';
import { Clashes } from './seats/clashes.ts';
import { Seats } from './seats/seats.ts';
import { ClassCopier } from './terms/class-copier.ts';
import { RenewalBoard } from './terms/renewal-board.ts';
import { RenewalsController } from './terms/renewals.controller.ts';
import { Renewals } from './terms/renewals.ts';
import { TermsController } from './terms/terms.controller.ts';
import { Terms } from './terms/terms.ts';
import { AdminClassesController } from './timetable/admin-classes.controller.ts';
import { Classes } from './timetable/classes.ts';
import { ImportedClasses } from './timetable/imported-classes.ts';
import { LessonsController } from './timetable/lessons.controller.ts';
import { Lessons } from './timetable/lessons.ts';
import { RoomsController } from './timetable/rooms.controller.ts';
import { Rooms } from './timetable/rooms.ts';
import { TutorMerges } from './timetable/tutor-merges.ts';
import { Substitutes } from './timetable/substitutes.ts';

/** What other modules may call. */
const SERVICES = [
  Calendars,
  ClassLifecycle,
  ClassLists,
  ClassTypes,
  Classes,
  ClosureLists,
  Closures,
  DatedSeats,
  EnrollmentLists,
  Enrollments,
  Gate,
  ImportedClasses,
  LessonLists,
  Levels,
  Offers,
  RenewalBoard,
  Rooms,
  Seats,
];

@Module({
  controllers: [
    ClassTypesController,
    ClassesController,
    AdminClassesController,
    EnrollmentsController,
    MembersController,
    AttendanceController,
    CalendarFeedsController,
    CalendarsController,
    ClosuresController,
    LessonsController,
    LevelsController,
    RoomsController,
    TermsController,
    RenewalsController,
  ],
  providers: [
    ...SERVICES,
    Attendance,
    CalendarFeeds,
    Cautions,
    Clashes,
    ClassCopier,
    EnrollmentMerges,
    LessonPlanner,
    LessonStore,
    Lessons,
    MonthlyHours,
    Newsroom,
    Pictures,
    Previews,
    Renewals,
    Substitutes,
    Terms,
    TimeZoneFollower,
    TutorMerges,
    TutorFit,
  ],
  exports: SERVICES,
})
export class ClassesModule {}
