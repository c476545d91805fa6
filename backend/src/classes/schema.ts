import type { ModuleSchema } from '../platform/database/orm.ts';
import { AttendanceMark } from './seats/attendance.entity.ts';
import { CalendarFeed } from './calendars/calendar-feed.entity.ts';
import { NextTermClass } from './catalog/class.views.ts';
import { ClassType } from './catalog/class-type.entity.ts';
import { Closure, ClosureOptOut } from './lessons/closure.entities.ts';
import { Enrollment } from './seats/enrollment.entity.ts';
import { Lesson } from './lessons/lesson.entity.ts';
import { ClassOverlap, LessonOnUnplannedWeek } from './lessons/overlaps.ts';
import { Migration0004Classes } from './migrations/0004-classes.ts';
import { Migration0005Lessons } from './migrations/0005-lessons.ts';
import { Migration0010ClassIndexes } from './migrations/0010-class-indexes.ts';
import { Migration0017Rosters } from './migrations/0017-rosters.ts';
import { ClassSeats, HeldSeat, RosterEntry } from './seats/seat.views.ts';
import { WeeklyClass } from './catalog/class.entity.ts';

export const classesSchema = {
  entities: [ClassType, WeeklyClass, Closure, ClosureOptOut, Lesson, Enrollment, AttendanceMark, CalendarFeed],
  views: [NextTermClass, LessonOnUnplannedWeek, ClassOverlap, HeldSeat, ClassSeats, RosterEntry],
  migrations: [Migration0004Classes, Migration0005Lessons, Migration0010ClassIndexes, Migration0017Rosters],
} satisfies ModuleSchema;
