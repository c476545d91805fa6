import { Injectable } from '@nestjs/common';
import { pick } from 'es-toolkit/object';
import { sql, type Expression, type ExpressionBuilder, type SqlBool } from 'kysely';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, arrayOf, insertAll } from '../../platform/database/queries.ts';
import { schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { db, type Tables } from '../tables.ts';
import type { ClosedSpan, PlannedLesson } from './plan-lessons.ts';

export type StoredLesson = PlannedLesson & { date: string };
export type LessonFilter = (eb: ExpressionBuilder<Tables, 'lessons'>) => Expression<SqlBool>;

const CLOSURES_LOCK = 'closures';

/** What planning and staff decide about a lesson. */
const PLANNED = [
  'startsAt',
  'endsAt',
  'tutorId',
  'roomId',
  'cancelledBy',
  'closureId',
  'movedFrom',
  'hasSubstitute',
  'hasOwnRoom',
  'despiteClosures',
  'note',
] as const;

/** The one writer of lessons, for use inside a transaction. */
@Injectable()
export class LessonStore {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** Waits for all planning in progress and keeps more from starting, so that no new lesson slips past a new closure. */
  lockClosures(): Promise<void> {
    return this.database.lock(CLOSURES_LOCK);
  }

  /** Closures cannot change until the transaction ends. Call it before reading lessons that will be revised. */
  holdClosures(): Promise<void> {
    return this.database.lockShared(CLOSURES_LOCK);
  }

  closures(since: Date): Promise<ClosedSpan[]> {
    return this.database.rows(
      db
        .selectFrom('closures')
        .select(['id', 'name', 'startsAt', 'endsAt', 'sparesOnline'])
        .select((eb) =>
          arrayOf(eb.selectFrom('closure_opt_outs').select('classId').whereRef('closureId', '=', 'closures.id')).as(
            'optedOutClassIds',
          ),
        )
        .where('endsAt', '>', since)
        .orderBy('startsAt')
        .orderBy('id'),
    );
  }

  lessons(filter: LessonFilter): Promise<StoredLesson[]> {
    return this.database.rows(
      db
        .selectFrom('lessons')
        .select(['id', 'classId', 'week', 'meeting', 'date', ...PLANNED])
        .select((eb) =>
          eb.selectFrom('closures').select('name').whereRef('closures.id', '=', 'closureId').as('closureName'),
        )
        .where(filter)
        .orderBy('startsAt')
        .orderBy('id'),
    );
  }

  async save(lessons: PlannedLesson[]): Promise<void> {
    if (lessons.length === 0) return;
    const { timeZone } = await this.settings.read();
    const rows = lessons.map((lesson) => {
      const { date, startMinute } = schoolMoment(lesson.startsAt, timeZone);
      return {
        ...pick(lesson, ['id', 'classId', 'week', 'meeting', ...PLANNED]),
        date,
        startMinute,
        changedAt: this.clock.now(),
      };
    });
    const revised = [...PLANNED, 'week', 'date', 'startMinute'].map((column) => [
      column,
      sql.ref(`excluded.${column}`),
    ]);
    await this.database.run(
      insertAll(db, 'lessons', rows).onConflict((same) => same.column('id').doUpdateSet(Object.fromEntries(revised))),
    );
  }

  /** Reads every lesson's start on the school's calendar again, after its time zone has changed. */
  async redate(): Promise<void> {
    const local = sql`timezone(${(await this.settings.read()).timeZone}, ${sql.ref('startsAt')})`;
    const startMinute = sql<number>`extract(hour from ${local}) * 60 + extract(minute from ${local})`;
    await this.database.run(db.updateTable('lessons').set({ date: sql`${local}::date`, startMinute }));
  }

  /** Tells calendars that what they hold of these lessons is out of date. */
  async raiseSequence(lessonIds: string[]): Promise<void> {
    if (lessonIds.length === 0) return;
    await this.database.run(
      db
        .updateTable('lessons')
        .set((eb) => ({ sequence: eb('sequence', '+', 1), changedAt: this.clock.now() }))
        .where('id', '=', anyOf(lessonIds)),
    );
  }
}
