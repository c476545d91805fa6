import { Injectable } from '@nestjs/common';
import { compact, partition } from 'es-toolkit/array';
import type { LessonNotesView, TutorNoteBody } from '../../contract/teaching.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { found } from '../../platform/http/problem.ts';
import { db } from '../tables.ts';

const EARLIER_SHOWN = 5;

const NOTES = db
  .selectFrom('lesson_notes as n')
  .innerJoin('lessons as lesson', 'lesson.id', 'n.lessonId')
  .leftJoin('tutors as tutor', 'tutor.id', 'lesson.tutorId')
  .select(['n.lessonId', 'lesson.startsAt', 'tutor.name as tutorName', 'n.text', 'n.isShared'])
  .orderBy('lesson.startsAt', 'desc');

@Injectable()
export class LessonNotes {
  constructor(private readonly database: Database) {}

  async of(lessonId: string): Promise<LessonNotesView> {
    const { classId, copiedFromId, startsAt } = await this.lesson(lessonId);
    const rows = await this.database.rows(
      NOTES.where('lesson.classId', '=', anyOf(compact([classId, copiedFromId])))
        .where((eb) => eb('lesson.startsAt', '<', startsAt).or('lesson.id', '=', lessonId))
        .limit(EARLIER_SHOWN + 1),
    );
    const notes = rows.map((row) => ({ ...row, startsAt: row.startsAt.toISOString() }));
    const [[note = null], earlier] = partition(notes, (each) => each.lessonId === lessonId);
    return { note, earlier: earlier.slice(0, EARLIER_SHOWN) };
  }

  async write(lessonId: string, { text, isShared = false }: TutorNoteBody): Promise<LessonNotesView> {
    await this.lesson(lessonId);
    await this.database.run(
      text
        ? db
            .insertInto('lesson_notes')
            .values({ lessonId, text, isShared })
            .onConflict((same) => same.column('lessonId').doUpdateSet({ text, isShared }))
        : db.deleteFrom('lesson_notes').where('lessonId', '=', lessonId),
    );
    return this.of(lessonId);
  }

  private async lesson(lessonId: string): Promise<{ classId: string; copiedFromId: string | null; startsAt: Date }> {
    const lesson = db
      .selectFrom('lessons as lesson')
      .innerJoin('classes as c', 'c.id', 'lesson.classId')
      .select(['lesson.classId', 'c.copiedFromId', 'lesson.startsAt']);
    return found(await this.database.row(lesson.where('lesson.id', '=', lessonId)), 'Lesson');
  }
}
