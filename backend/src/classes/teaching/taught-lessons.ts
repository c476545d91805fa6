import { Injectable } from '@nestjs/common';
import type { List } from '../../contract/fields.ts';
import type { AdminLesson, LessonsQuery } from '../../contract/lessons.ts';
import type { TaughtLesson } from '../../contract/teaching.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { found } from '../../platform/http/problem.ts';
import { LessonLists } from '../lists/lesson-lists.ts';
import { db } from '../tables.ts';

/** One tutor's lessons. Another's is not found, even in a class of their own. */
@Injectable()
export class TaughtLessons {
  constructor(
    private readonly database: Database,
    private readonly lessons: LessonLists,
  ) {}

  async list(tutorId: string, query: LessonsQuery): Promise<List<TaughtLesson>> {
    const { items, total } = await this.lessons.list({ ...query, tutorId });
    return { items: await this.forTutor(items), total };
  }

  async one(tutorId: string, lessonId: string): Promise<TaughtLesson> {
    const own = (await this.lessons.some([lessonId])).filter((lesson) => lesson.tutorId === tutorId);
    return found((await this.forTutor(own))[0], 'Lesson');
  }

  private async forTutor(lessons: AdminLesson[]): Promise<TaughtLesson[]> {
    const extras = await this.database.rows(
      db
        .selectFrom('lessons as lesson')
        .innerJoin('classes as c', 'c.id', 'lesson.classId')
        .leftJoin('open_cover_requests as asked', 'asked.lessonId', 'lesson.id')
        .select(['lesson.id', 'c.meetingLink', 'asked.tutorId as askedBy'])
        .where('lesson.id', '=', anyOf(lessons.map(({ id }) => id))),
    );
    const byId = new Map(extras.map((extra) => [extra.id, extra]));
    return lessons.map((lesson) => {
      const { meetingLink = null, askedBy } = byId.get(lesson.id) ?? {};
      return { ...lesson, meetingLink, isCoverAsked: Boolean(askedBy) };
    });
  }
}
