import { Injectable } from '@nestjs/common';
import type { InferResult } from 'kysely';
import type { List } from '../../contract/fields.ts';
import type { AdminLesson, LessonsQuery } from '../../contract/lessons.ts';
import { timeLabel } from '../../contract/week.ts';
import { Clock, MINUTE } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { found } from '../../platform/http/problem.ts';
import { addDays, instantOf } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { lessonViewOf, NAMED_LESSONS } from '../lessons/lesson-rows.ts';
import { db } from '../tables.ts';

const ADMIN_LESSONS = NAMED_LESSONS.leftJoinLateral(
  (eb) =>
    eb
      .selectFrom('lesson_roster as r')
      .select((roster) => [
        roster.fn.countAll<number>().as('learners'),
        roster.fn.count<number>('r.guestId').as('guests'),
        roster.fn.countAll<number>().filterWhere('r.isOnLeave', '=', true).as('onLeave'),
        roster.fn.count<number>('r.mark').as('marked'),
        roster.fn.countAll<number>().filterWhere('r.mark', 'in', ['present', 'late']).as('attended'),
      ])
      .whereRef('r.lessonId', '=', 'lesson.id')
      .as('roster'),
  (on) => on.onTrue(),
)
  .select(['t.language', 'c.status as classStatus'])
  .select(['lesson.startMinute', 'lesson.tutorId', 'lesson.roomId', 'lesson.closureId'])
  .select(['roster.learners', 'roster.guests', 'roster.onLeave', 'roster.marked', 'roster.attended']);

/** Lessons as staff see them. */
@Injectable()
export class LessonLists {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** A lesson that the timetable dropped is left out: it is kept only so that calendars learn of it. */
  async list({
    from,
    to,
    classId,
    tutorId,
    roomId,
    hasEnded,
    order,
    ...paging
  }: LessonsQuery): Promise<List<AdminLesson>> {
    const { timeZone } = await this.settings.read();
    let chosen = db.selectFrom('lessons').select('id').where('cancelledBy', 'is distinct from', 'timetable');
    if (from) chosen = chosen.where('startsAt', '>=', instantOf(from, 0, timeZone));
    if (to) chosen = chosen.where('startsAt', '<', instantOf(addDays(to, 1), 0, timeZone));
    if (classId) chosen = chosen.where('classId', '=', classId);
    if (tutorId) chosen = chosen.where('tutorId', '=', tutorId);
    if (roomId) chosen = chosen.where('roomId', '=', roomId);
    if (hasEnded !== undefined) chosen = chosen.where('endsAt', hasEnded ? '<=' : '>', this.clock.now());
    const { items, total } = await this.database.page(
      chosen.orderBy('startsAt', order).orderBy('classId').orderBy('id'),
      paging,
    );
    return {
      items: await this.some(
        items.map(({ id }) => id),
        order,
      ),
      total,
    };
  }

  async some(lessonIds: string[], order: LessonsQuery['order'] = 'asc'): Promise<AdminLesson[]> {
    const rows = await this.database.rows(
      ADMIN_LESSONS.where('lesson.id', '=', anyOf(lessonIds))
        .clearOrderBy()
        .orderBy('lesson.startsAt', order)
        .orderBy('c.id')
        .orderBy('lesson.id'),
    );
    return rows.map((row) => this.viewOf(row));
  }

  async one(lessonId: string): Promise<AdminLesson> {
    return found((await this.some([lessonId]))[0], 'Lesson');
  }

  private viewOf(row: InferResult<typeof ADMIN_LESSONS>[number]): AdminLesson {
    const { classId, classTypeName, className, language, track, date, tutorId, roomId, closureId } = row;
    return {
      ...lessonViewOf(row),
      classId,
      classTypeName,
      className,
      language,
      track,
      date,
      time: timeLabel(row.startMinute),
      lessonMinutes: (+row.endsAt - +row.startsAt) / MINUTE,
      tutorId,
      roomId,
      closureId,
      hasBegun: row.startsAt <= this.clock.now(),
      isClassActive: row.classStatus === 'active',
      learners: row.learners ?? 0,
      guests: row.guests ?? 0,
      onLeave: row.onLeave ?? 0,
      marked: row.marked ?? 0,
      attended: row.attended ?? 0,
    };
  }
}
