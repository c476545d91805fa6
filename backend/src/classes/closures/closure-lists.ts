import { Injectable } from '@nestjs/common';
import {
  CLOSURE_LIMITS,
  type ClosureClass,
  type ClosureDrafts,
  type ClosureView,
  type ClosuresQuery,
} from '../../contract/closures.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import { dayAndTime, type Slot } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { allOf, direction, sql, type Sql } from '../../platform/database/sql.ts';
import { Problem, found, invalid } from '../../platform/http/problem.ts';
import { schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { LessonStore } from '../lessons/lesson-store.ts';
import { IS_ON_TIMETABLE } from '../lessons/lesson.queries.ts';
import type { Span } from '../lessons/plan-lessons.ts';
import { BY_SCHEDULE } from '../timetable/class.queries.ts';
import { draftOf, timesOf } from './closure-times.ts';
import { hongKongHolidays } from './hong-kong-holidays.ts';
import { readCalendarFile } from './read-calendar-file.ts';

type ClosureRow = Span & Pick<ClosureView, 'id' | 'name' | 'lessonsCancelled' | 'optOuts'>;

/** Whether `lesson` falls in `closure`. The first bound is for the index: no lesson lasts a day. */
export const FALLS_IN_CLOSURE = sql`
  lesson.starts_at > closure.starts_at - interval '1 day' and lesson.starts_at < closure.ends_at
  and lesson.ends_at > closure.starts_at`;

function closuresWhere(filter: Sql, order: ClosuresQuery['order'] = 'asc'): Sql {
  return sql`
    select id, name, starts_at as "startsAt", ends_at as "endsAt",
      (select count(*) from lessons where closure_id = closures.id) as "lessonsCancelled",
      (select count(*) from closure_opt_outs where closure_id = closures.id) as "optOuts"
    from closures where ${filter} order by starts_at ${direction(order)}, id`;
}

function viewOf(row: ClosureRow, timeZone: string): ClosureView {
  const instants = { startsAt: row.startsAt.toISOString(), endsAt: row.endsAt.toISOString() };
  return { ...row, ...draftOf(row.name, row, timeZone), ...instants };
}

/** The closures that the school has, and those that it could add. */
@Injectable()
export class ClosureLists {
  constructor(
    private readonly database: Database,
    private readonly store: LessonStore,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async list({ hasEnded, order, ...paging }: ClosuresQuery): Promise<List<ClosureView>> {
    const { timeZone } = await this.settings.read();
    const filter = allOf(hasEnded !== undefined && sql`(ends_at <= ${this.clock.now()}) = ${hasEnded}`);
    const { items, total } = await this.database.list<ClosureRow>(closuresWhere(filter, order), paging);
    return { items: items.map((row) => viewOf(row, timeZone)), total };
  }

  async some(closureIds: string[]): Promise<ClosureView[]> {
    const { timeZone } = await this.settings.read();
    const rows = await this.database.rows<ClosureRow>(closuresWhere(sql`id = any(${closureIds})`));
    return rows.map((row) => viewOf(row, timeZone));
  }

  async one(closureId: string): Promise<ClosureView> {
    return found((await this.some([closureId]))[0], 'Closure');
  }

  /** Those that have a lesson in it or have opted out, and those that will have once their lessons reach that far. */
  async classes(closureId: string, paging: PageQuery): Promise<List<ClosureClass>> {
    const { firstDate, lastDate } = await this.one(closureId);
    const { items, total } = await this.database.list<Omit<ClosureClass, 'day' | 'time'> & Slot>(
      sql`
        select c.id as "classId", t.name as "classTypeName", c.track, c.weekday, c.start_minute as "startMinute",
          tutor.name as "tutorName", opt_out.class_id is not null as "isOptedOut"
        from closures closure, classes c join class_types t on t.id = c.class_type_id
        left join tutors tutor on tutor.id = c.tutor_id
        left join closure_opt_outs opt_out on opt_out.class_id = c.id and opt_out.closure_id = ${closureId},
        lateral (select ${firstDate}::date + (c.weekday - extract(isodow from ${firstDate}::date)::int + 7) % 7 as date) as next
        where closure.id = ${closureId} and (
          opt_out.class_id is not null
          or exists (select from lessons lesson where class_id = c.id and ${IS_ON_TIMETABLE} and ${FALLS_IN_CLOSURE})
          or c.ended_at is null and closure.ends_at > ${this.clock.now()} and next.date <= ${lastDate}
            and daterange(c.first_date, c.last_date, '[]') && daterange(next.date, greatest(next.date, ${lastDate}), '[]')
            and not exists (select from lessons where class_id = c.id and starts_at >= closure.starts_at)
        )
        order by ${BY_SCHEDULE}`,
      paging,
    );
    return {
      items: items.map(({ weekday, startMinute, ...row }) => ({ ...row, ...dayAndTime({ weekday, startMinute }) })),
      total,
    };
  }

  /** This year's and next year's. */
  async holidays(): Promise<ClosureDrafts> {
    const today = schoolMoment(this.clock.now(), (await this.settings.read()).timeZone).date;
    const year = Number(today.slice(0, 4));
    const closures = [year, year + 1].flatMap(hongKongHolidays).filter(({ lastDate }) => lastDate >= today);
    return this.worthAdding({ closures, skipped: [] });
  }

  async inFile(bytes: Buffer): Promise<ClosureDrafts> {
    const { timeZone } = await this.settings.read();
    const drafts = await this.worthAdding(await readCalendarFile(bytes, { now: this.clock.now(), timeZone }));
    if (drafts.closures.length > CLOSURE_LIMITS.atOnce)
      throw invalid({ file: `This calendar has more than ${CLOSURE_LIMITS.atOnce} coming events` });
    return drafts;
  }

  /** A list must not reach into the past, where it would cancel lessons that were taught. */
  private async worthAdding(drafts: ClosureDrafts): Promise<ClosureDrafts> {
    const now = this.clock.now();
    const { timeZone } = await this.settings.read();
    const closed: Span[] = await this.store.closures(now);
    const worthwhile: ClosureDrafts = { closures: [], skipped: [...drafts.skipped] };
    for (const draft of drafts.closures.toSorted((one, other) => one.firstDate.localeCompare(other.firstDate))) {
      try {
        const span = timesOf(draft, timeZone);
        if (span.endsAt <= now) throw invalid({ lastDate: 'Already over' });
        if (closed.some(({ startsAt, endsAt }) => startsAt <= span.startsAt && endsAt >= span.endsAt))
          throw invalid({ firstDate: 'Already closed then' });
        closed.push(span);
        worthwhile.closures.push(draft);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        worthwhile.skipped.push({ name: `${draft.name}, ${draft.firstDate}`, reason: error.message });
      }
    }
    return worthwhile;
  }
}
