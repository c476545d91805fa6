import { Body, Controller, Get, Patch, Post, Query } from '@nestjs/common';
import { listOf, type List } from '../contract/fields.ts';
import {
  tutorBody,
  tutorChanges,
  tutorSchema,
  tutorsQuery,
  type TutorBody,
  type TutorChanges,
  type TutorView,
  type TutorsQuery,
} from '../contract/tutors.ts';
import { Allow, Answers, Id } from '../platform/http/routes.ts';
import { Tutors } from './tutors.ts';

@Controller('admin/tutors')
@Allow('admin')
export class TutorsController {
  constructor(private readonly tutors: Tutors) {}

  @Get()
  @Answers('Tutors', listOf(tutorSchema))
  list(@Query({ schema: tutorsQuery }) query: TutorsQuery): Promise<List<TutorView>> {
    return this.tutors.list(query);
  }

  @Get(':id')
  @Answers('One tutor', tutorSchema)
  view(@Id() id: string): Promise<TutorView> {
    return this.tutors.view(id);
  }

  @Post()
  @Answers('Enter a tutor', tutorSchema, 201)
  add(@Body({ schema: tutorBody }) body: TutorBody): Promise<TutorView> {
    return this.tutors.add(body);
  }

  @Patch(':id')
  @Answers('Change a tutor', tutorSchema)
  change(@Id() id: string, @Body({ schema: tutorChanges }) changes: TutorChanges): Promise<TutorView> {
    return this.tutors.change(id, changes);
  }
}
