import { Injectable } from '@nestjs/common';
import { pick } from 'es-toolkit/object';
import { sql, type InferResult } from 'kysely';
import {
  CLOSURE_LIMITS,
  type ClosureClass,
  type ClosureDrafts,
  type ClosureView,
  type ClosuresQuery,
} from '../../contract/closures.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import { scheduleOf } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { Problem, found, invalid } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { LessonStore } from '../lessons/lesson-store.ts';
import { firstDateOn, type Span } from '../lessons/plan-lessons.ts';
import { BY_SCHEDULE } from '../lists/class-rows.ts';
import { db } from '../tables.ts';
import { draftOf, timesOf } from './closure-times.ts';
import { hongKongHolidays } from './hong-kong-holidays.ts';
import { readCalendarFile } from './read-calendar-file.ts';

/** Each closure with the lessons that fall in it. The first bound is for the index: no lesson lasts a day. */
export const LESSONS_IN_CLOSURES = db.selectFrom('closures as closure').innerJoin('lessons as lesson', (on) =>
  on
    .on('lesson.startsAt', '>', (eb) => sql<Date>`${eb.ref('closure.startsAt')} - interval '1 day'`)
    .onRef('lesson.startsAt', '<', 'closure.endsAt')
    .onRef('lesson.endsAt', '>', 'closure.startsAt'),
);

const CLOSURES = db
  .selectFrom('closures')
  .select(['id', 'name', 'startsAt', 'endsAt', 'sparesOnline', 'compensation'])
  .select((eb) => {
    const count = eb.fn.countAll<number>().as('count');
    return [
      eb
        .selectFrom('lessons')
        .select(count)
        .whereRef('closureId', '=', 'closures.id')
        .$asScalar()
        .$notNull()
        .as('lessonsCancelled'),
      eb
        .selectFrom('closure_opt_outs')
        .select(count)
        .whereRef('closureId', '=', 'closures.id')
        .$asScalar()
        .$notNull()
        .as('optOuts'),
    ];
  });

function viewOf(row: InferResult<typeof CLOSURES>[number], timeZone: string): ClosureView {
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
    const chosen =
      hasEnded === undefined ? CLOSURES : CLOSURES.where('endsAt', hasEnded ? '<=' : '>', this.clock.now());
    const { items, total } = await this.database.page(chosen.orderBy('startsAt', order).orderBy('id'), paging);
    return { items: items.map((row) => viewOf(row, timeZone)), total };
  }

  async some(closureIds: string[]): Promise<ClosureView[]> {
    const { timeZone } = await this.settings.read();
    const rows = await this.database.rows(
      CLOSURES.where('id', '=', anyOf(closureIds)).orderBy('startsAt').orderBy('id'),
    );
    return rows.map((row) => viewOf(row, timeZone));
  }

  async one(closureId: string): Promise<ClosureView> {
    return found((await this.some([closureId]))[0], 'Closure');
  }

  /** Those that have a lesson in it or have opted out, and those that will have once their lessons reach that far. */
  async classes(closureId: string, { limit, offset }: PageQuery): Promise<List<ClosureClass>> {
    const closure = await this.one(closureId);
    const inside = LESSONS_IN_CLOSURES.select('lesson.classId')
      .where('closure.id', '=', closureId)
      .where('lesson.cancelledBy', 'is distinct from', 'timetable')
      .where((eb) => eb('closure.sparesOnline', '=', false).or('lesson.roomId', 'is not', null));
    const optOuts = db.selectFrom('closure_opt_outs').select('classId').where('closureId', '=', closureId);
    const classes = await this.database.rows(
      db
        .selectFrom('classes as c')
        .innerJoin('class_types as t', 't.id', 'c.classTypeId')
        .leftJoin('tutors as tutor', 'tutor.id', 'c.tutorId')
        .select([
          'c.id as classId',
          't.name as classTypeName',
          'c.name as className',
          'c.track',
          'tutor.name as tutorName',
        ])
        .select(['c.meetings', 'c.roomId', 'c.firstDate', 'c.lastDate'])
        .select((eb) => {
          const later = eb
            .selectFrom('lessons')
            .select('id')
            .whereRef('classId', '=', 'c.id')
            .where('startsAt', '>=', new Date(closure.startsAt));
          return [
            eb('c.id', 'in', optOuts).$castTo<boolean>().as('isOptedOut'),
            eb('c.id', 'in', inside).as('hasLessonInside'),
            eb('c.endedAt', 'is', null)
              .and(eb.not(eb.exists(later)))
              .as('isUnplanned'),
          ];
        })
        .orderBy(BY_SCHEDULE),
    );
    const willMeetInside = ({ meetings, roomId, firstDate, lastDate }: (typeof classes)[number]): boolean =>
      new Date(closure.endsAt) > this.clock.now() &&
      !(closure.sparesOnline && roomId === null) &&
      meetings
        .map(({ weekday }) =>
          firstDateOn(weekday, firstDate && firstDate > closure.firstDate ? firstDate : closure.firstDate),
        )
        .some((date) => date <= closure.lastDate && date <= (lastDate ?? date));
    const touched = classes.filter(
      (each) => each.isOptedOut || each.hasLessonInside || (each.isUnplanned && willMeetInside(each)),
    );
    const items = touched.slice(offset, offset + limit).map((each) => ({
      id: each.classId,
      ...pick(each, [
        'classId',
        'classTypeName',
        'className',
        'track',
        'tutorName',
        'firstDate',
        'lastDate',
        'isOptedOut',
      ]),
      ...scheduleOf(each),
    }));
    return { items, total: touched.length };
  }

  /** This year's and next year's. */
  async holidays(): Promise<ClosureDrafts> {
    const today = await this.settings.today();
    const year = Number(today.slice(0, 4));
    const closures = [year, year + 1].flatMap(hongKongHolidays).filter(({ lastDate }) => lastDate >= today);
    return this.worthAdding({ closures, skipped: [] });
  }

  async inFile(bytes: Buffer): Promise<ClosureDrafts> {
    const { timeZone } = await this.settings.read();
    const drafts = await this.worthAdding(await readCalendarFile(bytes, { now: this.clock.now(), timeZone }));
    const most = CLOSURE_LIMITS.atOnce;
    if (drafts.closures.length <= most) return drafts;
    throw invalid({
      file: say(
        `This calendar has more than ${most} coming events`,
        `這個日曆有超過 ${most} 項未來活動`,
        `这个日历有超过 ${most} 项未来活动`,
      ),
    });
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
        if (span.endsAt <= now) throw invalid({ lastDate: say('Already over', '已經過去', '已经过去') });
        if (closed.some(({ startsAt, endsAt }) => startsAt <= span.startsAt && endsAt >= span.endsAt))
          throw invalid({ firstDate: say('Already closed then', '該時段已停課', '该时段已停课') });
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
