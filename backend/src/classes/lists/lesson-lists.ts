import { Injectable } from '@nestjs/common';
import type { List } from '../../contract/fields.ts';
import type { AdminLesson, Audience, LessonsQuery } from '../../contract/lessons.ts';
import { timeLabel } from '../../contract/week.ts';
import { Clock, MINUTE } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { allOf, direction, sql, type Sql } from '../../platform/database/sql.ts';
import { found } from '../../platform/http/problem.ts';
import { addDays, instantOf, schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { ENROLLMENTS } from '../enrollments/enrollment.queries.ts';
import type { LessonChange } from '../lessons/events.ts';
import {
  IS_ON_TIMETABLE,
  LESSON_COLUMNS,
  LESSON_JOINS,
  LESSON_LEARNERS,
  lessonViewOf,
  type LessonRow,
} from '../lessons/lesson.queries.ts';

type AdminRow = LessonRow & Omit<AdminLesson, keyof LessonRow | 'date' | 'time' | 'lessonMinutes' | 'hasBegun'>;

function adminLessons(filter: Sql, order: LessonsQuery['order'] = 'asc'): Sql {
  return sql`
    select ${LESSON_COLUMNS}, c.id as "classId", t.name as "classTypeName", t.language, c.track, lesson.tutor_id as "tutorId",
      lesson.closure_id as "closureId", c.status = 'active' as "isClassActive",
      (select count(*) from (${LESSON_LEARNERS}) as learner) as learners,
      (select count(*) from attendance where lesson_id = lesson.id) as marked,
      (select count(*) from attendance where lesson_id = lesson.id and status in ('present', 'late')) as attended
    from lessons lesson ${LESSON_JOINS}
    join classes c on c.id = lesson.class_id join class_types t on t.id = c.class_type_id
    where ${filter} order by lesson.starts_at ${direction(order)}, lesson.class_id, lesson.id`;
}

/** Lessons as staff see them. */
@Injectable()
export class LessonLists {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async list({ from, to, classId, tutorId, hasEnded, order, ...paging }: LessonsQuery): Promise<List<AdminLesson>> {
    const { timeZone } = await this.settings.read();
    const now = this.clock.now();
    const filter = allOf(
      IS_ON_TIMETABLE,
      from && sql`lesson.starts_at >= ${instantOf(from, 0, timeZone)}`,
      to && sql`lesson.starts_at < ${instantOf(addDays(to, 1), 0, timeZone)}`,
      classId && sql`lesson.class_id = ${classId}`,
      tutorId && sql`lesson.tutor_id = ${tutorId}`,
      hasEnded !== undefined && (hasEnded ? sql`lesson.ends_at <= ${now}` : sql`lesson.ends_at > ${now}`),
    );
    const { items, total } = await this.database.list<AdminRow>(
      adminLessons(filter, order),
      paging,
      sql`select from lessons lesson where ${filter}`,
    );
    return { items: items.map((row) => this.viewOf(row, timeZone)), total };
  }

  async some(lessonIds: string[]): Promise<AdminLesson[]> {
    const { timeZone } = await this.settings.read();
    const rows = await this.database.rows<AdminRow>(adminLessons(sql`lesson.id = any(${lessonIds})`));
    return rows.map((row) => this.viewOf(row, timeZone));
  }

  async one(lessonId: string): Promise<AdminLesson> {
    return found((await this.some([lessonId]))[0], 'Lesson');
  }

  /** Who is told of the changes, and who should be but cannot. */
  audience(changes: LessonChange[]): Promise<Audience> {
    const coming = changes.filter(({ isPast }) => !isPast);
    const classIds = [...new Set(coming.map(({ classId }) => classId))];
    const tutorIds = [...new Set(coming.flatMap(({ before, after }) => [before?.tutorId ?? null, after.tutorId]))];
    return this.database.one<Audience>(sql`
      with member as (
        select l.id, u.id as user_id, u.name, u.is_contactable from ${ENROLLMENTS} join users u on u.id = l.user_id
        where e.class_id = any(${classIds}) and e.status = 'enrolled' and u.closed_at is null
      ), tutor as (select name, email from tutors where id = any(${tutorIds}))
      select (select count(distinct id) from member) as learners,
        (select count(distinct user_id) from member where is_contactable) as families,
        (select count(email) from tutor) as tutors,
        array(select name from member where not is_contactable group by user_id, name order by name)
          || array(select name from tutor where email is null order by name) as unreachable`);
  }

  private viewOf(row: AdminRow, timeZone: string): AdminLesson {
    const { date, startMinute } = schoolMoment(row.startsAt, timeZone);
    return {
      ...row,
      ...lessonViewOf(row),
      date,
      time: timeLabel(startMinute),
      lessonMinutes: (row.endsAt.getTime() - row.startsAt.getTime()) / MINUTE,
      hasBegun: row.startsAt <= this.clock.now(),
    };
  }
}
