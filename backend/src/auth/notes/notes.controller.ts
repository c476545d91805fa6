import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { noteBody, noteSchema, type Note, type NoteBody } from '../../contract/families.ts';
import { DONE, doneSchema, listOf, pageQuery, type Done, type List, type PageQuery } from '../../contract/fields.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { Notes } from './notes.ts';

@Controller('admin')
@Allow('desk')
export class NotesController {
  constructor(private readonly notes: Notes) {}

  @Get('students/:id/notes')
  @Answers("Staff's notes on a learner, the newest first", listOf(noteSchema))
  list(@Id() id: string, @Query({ schema: pageQuery }) paging: PageQuery): Promise<List<Note>> {
    return this.notes.list(id, paging);
  }

  @Post('students/:id/notes')
  @Answers('Write a note on a learner', noteSchema, 201)
  add(@Id() id: string, @Body({ schema: noteBody }) { text }: NoteBody): Promise<Note> {
    return this.notes.add(id, text);
  }

  @Delete('notes/:id')
  @Answers('Delete a note', doneSchema)
  async remove(@Id() id: string): Promise<Done> {
    await this.notes.remove(id);
    return DONE;
  }
}
