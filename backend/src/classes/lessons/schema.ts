import type { ModuleSchema } from '../../platform/database/orm.ts';
import { AttendanceMark } from '../attendance/attendance.entity.ts';
import { CalendarFeed } from '../calendars/calendar-feed.entity.ts';
import { Closure, ClosureOptOut } from '../closures/closure.entities.ts';
import { Migration0005Lessons } from '../migrations/0005-lessons.ts';
import { Lesson } from './lesson.entity.ts';

export const lessonsSchema: ModuleSchema = {
  entities: [Closure, ClosureOptOut, Lesson, AttendanceMark, CalendarFeed],
  migrations: [Migration0005Lessons],
};
