import type { ModuleSchema } from '../platform/database/orm.ts';
import { Level } from './catalog/level.entity.ts';
import { Room } from './catalog/room.entity.ts';
import { Term } from './catalog/term.entity.ts';
import { Credit, Guest } from './guests/guest.entities.ts';
import { Migration0025Timetable } from './migrations/0025-timetable.ts';
import { Migration0026SeatDates } from './migrations/0026-seat-dates.ts';
import { Migration0033Guests } from './migrations/0033-guests.ts';
import { Migration0034Prices } from './migrations/0034-prices.ts';
import { Migration0039HashedFeeds } from './migrations/0039-hashed-feeds.ts';
import { AttendanceMark } from './seats/attendance.entity.ts';
import { CalendarFeed } from './calendars/calendar-feed.entity.ts';
import { ClassMeeting, NextTermClass } from './catalog/class.views.ts';
import { ClassType } from './catalog/class-type.entity.ts';
import { Closure, ClosureOptOut } from './lessons/closure.entities.ts';
import { Enrollment } from './seats/enrollment.entity.ts';
import { CancelledLesson, Lesson } from './lessons/lesson.entity.ts';
import { ClassOverlap, LessonOnUnplannedWeek } from './lessons/overlaps.ts';
import { Migration0004Classes } from './migrations/0004-classes.ts';
import { Migration0005Lessons } from './migrations/0005-lessons.ts';
import { Migration0010ClassIndexes } from './migrations/0010-class-indexes.ts';
import { Migration0017Rosters } from './migrations/0017-rosters.ts';
import { ClassSeats, HeldSeat, LearnerTime, LessonSeats, RosterEntry, SeatSpan } from './seats/seat.views.ts';
import { WeeklyClass } from './catalog/class.entity.ts';
import { CoverRequest, LessonNote, OpenCoverRequest } from './teaching/teaching.entities.ts';
import { RenewalEntry } from './terms/renewal.views.ts';

export const classesSchema = {
  entities: [
    ClassType,
    Level,
    Room,
    Term,
    WeeklyClass,
    Closure,
    ClosureOptOut,
    Lesson,
    Enrollment,
    AttendanceMark,
    Credit,
    Guest,
    LessonNote,
    CoverRequest,
    CalendarFeed,
  ],
  views: [
    NextTermClass,
    ClassMeeting,
    LessonOnUnplannedWeek,
    ClassOverlap,
    HeldSeat,
    SeatSpan,
    ClassSeats,
    RosterEntry,
    LessonSeats,
    LearnerTime,
    CancelledLesson,
    OpenCoverRequest,
    RenewalEntry,
  ],
  migrations: [
    Migration0004Classes,
    Migration0005Lessons,
    Migration0010ClassIndexes,
    Migration0017Rosters,
    Migration0025Timetable,
    Migration0026SeatDates,
    Migration0033Guests,
    Migration0034Prices,
    Migration0039HashedFeeds,
  ],
} satisfies ModuleSchema;
