import { Injectable } from '@nestjs/common';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { planLessons, type Pattern, type PlannedLesson, type Span } from './plan-lessons.ts';

@Injectable()
export class LessonPlanner {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** Brings a class's coming lessons in line with its stored pattern and status. */
  replan(classId: string): Promise<void> {
    return this.database.transaction(async () => {
      const now = this.clock.now();
      const { timeZone } = await this.settings.read();
      const pattern = await this.database.one<Pattern>(sql`
        select status = 'active' as "isActive", weekday, start_minute as "startMinute", lesson_minutes as "lessonMinutes",
          tutor_id as "tutorId", first_date as "firstDate", last_date as "lastDate"
        from classes where id = ${classId} for no key update`);
      const lessons = await this.database.rows<PlannedLesson>(sql`
        select id, week, starts_at as "startsAt", ends_at as "endsAt", tutor_id as "tutorId", cancelled_by as "cancelledBy",
          closure_id as "closureId", moved_from is not null as "isMoved", has_substitute as "hasSubstitute"
        from lessons where class_id = ${classId} and (starts_at > ${now} or week >= ${this.clock.in(-8 * DAY)}::date)`);
      const closures = await this.database.rows<Span & { id: string }>(sql`
        select id, starts_at as "startsAt", ends_at as "endsAt" from closures
        where ends_at > ${now}
          and not exists (select from closure_opt_outs o where o.closure_id = closures.id and o.class_id = ${classId})
        order by starts_at, id`);
      await this.store(classId, planLessons({ pattern, lessons, closures, now, timeZone }));
    });
  }

  private async store(classId: string, planned: PlannedLesson[]): Promise<void> {
    if (planned.length === 0) return;
    await this.database.run(sql`
      insert into lessons (id, class_id, week, starts_at, ends_at, tutor_id, cancelled_by, closure_id, changed_at)
      select coalesce(id, gen_random_uuid()), ${classId}, week, "startsAt", "endsAt", "tutorId", "cancelledBy", "closureId",
        ${this.clock.now()}
      from jsonb_to_recordset(${JSON.stringify(planned)}) as planned (
        id uuid, week date, "startsAt" timestamptz, "endsAt" timestamptz, "tutorId" uuid, "cancelledBy" text, "closureId" uuid
      )
      on conflict (id) do update set starts_at = excluded.starts_at, ends_at = excluded.ends_at, tutor_id = excluded.tutor_id,
        cancelled_by = excluded.cancelled_by, closure_id = excluded.closure_id, changed_at = excluded.changed_at,
        sequence = lessons.sequence + 1`);
  }
}
