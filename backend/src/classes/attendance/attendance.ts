import { Injectable } from '@nestjs/common';
import { sortBy } from 'es-toolkit/array';
import type { AttendanceBody, Attendee } from '../../contract/lessons.ts';
import { Database } from '../../platform/database/database.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, invalid } from '../../platform/http/problem.ts';
import { say } from '../../platform/wording.ts';
import { LessonLists } from '../lists/lesson-lists.ts';
import { db } from '../tables.ts';
import { Leave } from './leave.ts';

@Injectable()
export class Attendance {
  constructor(
    private readonly database: Database,
    private readonly lessons: LessonLists,
    private readonly leave: Leave,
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
      if (isCancelled) {
        throw conflict(
          'lesson_cancelled',
          say('This lesson is cancelled, so it has no attendance', '這堂課已取消，不用點名', '这节课已取消，不用点名'),
        );
      }
      const expected = new Map((await this.attendees(lessonId)).map(({ learnerId, status }) => [learnerId, status]));
      const statuses = new Map(marks.map(({ learnerId, status }) => [learnerId, status]));
      if (!new Set(statuses.keys()).isSubsetOf(expected)) {
        throw invalid({
          marks: say(
            'One of these learners has no seat in this lesson',
            '其中一位學生不在這堂課的名單上',
            '其中一位学生不在这节课的名单上',
          ),
        });
      }
      // Those who go on leave come first, since they free the seats that the others may need.
      for (const [learnerId, status] of sortBy([...statuses], [([, mark]) => mark !== 'excused'])) {
        if (status !== expected.get(learnerId)) await this.leave.mark(lessonId, learnerId, status);
      }
      if (marks.length > 0) await this.outbox.record('attendance.marked', { classId, lessonId, startsAt });
      return this.attendees(lessonId);
    });
  }

  private attendees(lessonId: string): Promise<Attendee[]> {
    return this.database.rows(
      db
        .selectFrom('lesson_roster as r')
        .innerJoin('learners as l', 'l.id', 'r.learnerId')
        .innerJoin('users as u', 'u.id', 'l.userId')
        .select(['r.learnerId', 'l.name', 'r.mark as status', 'l.alert', 'u.phone', 'r.guestKind'])
        .select((eb) => {
          const spotsLeft = eb.selectFrom('lesson_seats').select('spotsLeft').where('lessonId', '=', lessonId);
          return eb('r.guestId', 'is not', null).and(spotsLeft, '<', 0).$castTo<boolean>().as('isExtra');
        })
        .where('r.lessonId', '=', lessonId)
        .orderBy('l.name')
        .orderBy('l.id'),
    );
  }
}
