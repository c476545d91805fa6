import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import { addDays, mondayOf, schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { LessonStore, type OnTutorClash } from './lesson-store.ts';
import { WEEKS_AHEAD, WEEKS_AHEAD_IN_A_TERM, planLessons, type Pattern, type Timetable } from './plan-lessons.ts';

const CLASSES_PER_TOP_UP = 100;

@Injectable()
export class LessonPlanner {
  constructor(
    private readonly database: Database,
    private readonly store: LessonStore,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** Brings a class's coming lessons in line with its stored pattern and status. */
  replan(classId: string, onClash: OnTutorClash = 'refuse'): Promise<void> {
    return this.replanAll([classId], onClash);
  }

  /** In one step, so that classes of one tutor can shift past each other. */
  replanAll(classIds: string[], onClash: OnTutorClash): Promise<void> {
    return this.database.transaction(async () => {
      const timetables = await this.lockTimetables(classIds);
      if (!timetables[0]) return;
      const { now, timeZone } = timetables[0];
      const lastWeek = addDays(mondayOf(schoolMoment(now, timeZone).date), -7);
      const lessons = await this.store.lessons(
        sql`class_id = any(${classIds}) and (starts_at > ${now} or week >= ${lastWeek})`,
      );
      const byClass = Map.groupBy(lessons, ({ classId }) => classId);
      await this.store.save(
        timetables.flatMap((timetable) => planLessons(timetable, byClass.get(timetable.pattern.classId) ?? [])),
        onClash,
      );
    });
  }

  /** Locks the classes, and reads what their lessons must follow from `since` on. */
  async lockTimetables(classIds: string[], since = this.clock.now()): Promise<Timetable[]> {
    const patterns = await this.database.rows<Pattern>(sql`
      select id as "classId", status = 'active' as "isActive", weekday, start_minute as "startMinute",
        lesson_minutes as "lessonMinutes", tutor_id as "tutorId", first_date as "firstDate", last_date as "lastDate"
      from classes where id = any(${classIds}) order by id for no key update`);
    await this.store.holdClosures();
    const closures = await this.store.closures(since);
    const { timeZone } = await this.settings.read();
    const now = this.clock.now();
    return patterns.map((pattern) => ({ pattern, closures, now, timeZone }));
  }

  /** A class is due when the furthest week that it should have is missing, which is one index probe for each. */
  @Sweep({ name: 'lessons.top-up', queue: 'housekeeping', everyMinutes: 60 })
  async topUp(): Promise<void> {
    const today = schoolMoment(this.clock.now(), (await this.settings.read()).timeZone).date;
    const due = await this.database.rows<{ id: string }>(sql`
      select c.id from classes c, lateral (
        select least(
          date_trunc('week', greatest(c.first_date, ${today}::date)::timestamp)::date + c.weekday - 1
            + 7 * case when c.last_date is null then ${WEEKS_AHEAD}::int else ${WEEKS_AHEAD_IN_A_TERM}::int end,
          c.last_date - (extract(isodow from c.last_date)::int - c.weekday + 7) % 7
        ) as date
      ) as furthest
      where c.ended_at is null and c.status = 'active' and furthest.date >= greatest(c.first_date, ${today}::date)
        and not exists (select from lessons where class_id = c.id and week = furthest.date - c.weekday + 1)`);
    const classIds = due.map(({ id }) => id);
    while (classIds.length > 0) await this.replanAll(classIds.splice(0, CLASSES_PER_TOP_UP), 'unassign');
  }
}
