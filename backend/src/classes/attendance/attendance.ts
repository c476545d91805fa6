import { Injectable } from '@nestjs/common';
import type { AttendanceBody, Attendee } from '../../contract/lessons.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, invalid } from '../../platform/http/problem.ts';
import { LessonLists } from '../lists/lesson-lists.ts';
import { LESSON_LEARNERS } from '../lessons/lesson.queries.ts';

@Injectable()
export class Attendance {
  constructor(
    private readonly database: Database,
    private readonly lessons: LessonLists,
    private readonly outbox: Outbox,
  ) {}

  async of(lessonId: string): Promise<Attendee[]> {
    await this.lessons.one(lessonId);
    return this.attendees(lessonId);
  }

  /** A lesson that is still to come can be marked too: families say beforehand that a child will be away. */
  mark(lessonId: string, { marks }: AttendanceBody): Promise<Attendee[]> {
    return this.database.transaction(async () => {
      const { classId, startsAt, isCancelled } = await this.lessons.one(lessonId);
      if (isCancelled) throw conflict('lesson_cancelled', 'This lesson is cancelled, so it has no attendance');
      const expected = new Set((await this.attendees(lessonId)).map(({ learnerId }) => learnerId));
      const statuses = new Map(marks.map(({ learnerId, status }) => [learnerId, status]));
      if (!expected.isSupersetOf(statuses))
        throw invalid({ marks: 'One of these learners has no seat in this lesson' });
      await this.database.run(sql`
        with mark as (
          select * from unnest(${[...statuses.keys()]}::uuid[], ${[...statuses.values()]}::text[]) as mark (learner_id, status)
        ), cleared as (
          delete from attendance where lesson_id = ${lessonId} and learner_id in (select learner_id from mark where status is null)
        )
        insert into attendance (lesson_id, learner_id, status) select ${lessonId}, learner_id, status from mark where status is not null
        on conflict (lesson_id, learner_id) do update set status = excluded.status`);
      if (marks.length > 0) await this.outbox.record('attendance.marked', { classId, lessonId, startsAt });
      return this.attendees(lessonId);
    });
  }

  private attendees(lessonId: string): Promise<Attendee[]> {
    return this.database.rows<Attendee>(sql`
      select l.id as "learnerId", l.name, (select status from attendance where lesson_id = lesson.id and learner_id = l.id)
      from lessons lesson, lateral (${LESSON_LEARNERS}) as seat join learners l on l.id = seat.learner_id
      where lesson.id = ${lessonId} order by l.name, l.id`);
  }
}
