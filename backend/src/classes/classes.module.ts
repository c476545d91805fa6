import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module.ts';
import { TutorsModule } from '../tutors/tutors.module.ts';
import { AttendanceController } from './attendance/attendance.controller.ts';
import { Attendance } from './attendance/attendance.ts';
import { Leave } from './attendance/leave.ts';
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
import { CreditBook } from './guests/credit-book.ts';
import { GuestFollower } from './guests/guest-follower.ts';
import { GuestSeats } from './guests/guest-seats.ts';
import { LessonPlanner } from './lessons/lesson-planner.ts';
import { LessonStore } from './lessons/lesson-store.ts';
import { ClassLifecycle } from './lifecycle/class-lifecycle.ts';
import { ClassLists } from './lists/class-lists.ts';
import { ClassesController } from './lists/classes.controller.ts';
import { EnrollmentLists } from './lists/enrollment-lists.ts';
import { LessonLists } from './lists/lesson-lists.ts';
import { AdminGuestsController } from './make-ups/admin-guests.controller.ts';
import { Credits } from './make-ups/credits.ts';
import { GuestBookings } from './make-ups/guest-bookings.ts';
import { GuestLists } from './make-ups/guest-lists.ts';
import { GuestUpkeep } from './make-ups/guest-upkeep.ts';
import { MakeUpsController } from './make-ups/make-ups.controller.ts';
import { Clashes } from './seats/clashes.ts';
import { Seats } from './seats/seats.ts';
import { AdminTeachingController } from './teaching/admin-teaching.controller.ts';
import { Cover } from './teaching/cover.ts';
import { LessonNotes } from './teaching/lesson-notes.ts';
import { TaughtLessons } from './teaching/taught-lessons.ts';
import { TeachController } from './teaching/teach.controller.ts';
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
  Cover,
  Credits,
  DatedSeats,
  EnrollmentLists,
  Enrollments,
  Gate,
  GuestLists,
  ImportedClasses,
  LessonLists,
  LessonPlanner,
  Levels,
  MonthlyHours,
  Offers,
  RenewalBoard,
  Rooms,
  Seats,
];

@Module({
  imports: [AuthModule, TutorsModule],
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
    MakeUpsController,
    AdminGuestsController,
    TeachController,
    AdminTeachingController,
  ],
  providers: [
    ...SERVICES,
    Attendance,
    CalendarFeeds,
    Cautions,
    Clashes,
    ClassCopier,
    CreditBook,
    EnrollmentMerges,
    GuestBookings,
    GuestFollower,
    GuestSeats,
    GuestUpkeep,
    Leave,
    LessonNotes,
    LessonStore,
    Lessons,
    Newsroom,
    Pictures,
    Previews,
    Renewals,
    Substitutes,
    TaughtLessons,
    Terms,
    TimeZoneFollower,
    TutorMerges,
    TutorFit,
  ],
  exports: SERVICES,
})
export class ClassesModule {}
