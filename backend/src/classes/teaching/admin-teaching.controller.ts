import { Body, Controller, Delete, Get, Put, Query } from '@nestjs/common';
import { type Done, DONE, doneSchema, type List, listOf, pageQuery, type PageQuery } from '../../contract/fields.ts';
import {
  coverRequestSchema,
  type CoverRequestView,
  lessonNotesSchema,
  type LessonNotesView,
  tutorNoteBody,
  type TutorNoteBody,
} from '../../contract/teaching.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { Cover } from './cover.ts';
import { LessonNotes } from './lesson-notes.ts';

@Controller('admin')
@Allow('desk')
export class AdminTeachingController {
  constructor(
    private readonly notes: LessonNotes,
    private readonly cover: Cover,
  ) {}

  @Get('lessons/:id/notes')
  @Answers("The tutor's note on a lesson, and the class's recent ones", lessonNotesSchema)
  readNotes(@Id() id: string): Promise<LessonNotesView> {
    return this.notes.of(id);
  }

  @Put('lessons/:id/notes')
  @Answers("Write or correct a lesson's note", lessonNotesSchema)
  writeNote(@Id() id: string, @Body({ schema: tutorNoteBody }) body: TutorNoteBody): Promise<LessonNotesView> {
    return this.notes.write(id, body);
  }

  @Get('cover-requests')
  @Answers('Lessons whose tutor has asked for cover, with the tutors who are free', listOf(coverRequestSchema))
  requests(@Query({ schema: pageQuery }) paging: PageQuery): Promise<List<CoverRequestView>> {
    return this.cover.open(paging);
  }

  @Delete('cover-requests/:id')
  @Answers('Tell the tutor that there is no cover', doneSchema)
  async decline(@Id() lessonId: string): Promise<Done> {
    await this.cover.end(lessonId, 'declined');
    return DONE;
  }
}
