import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { listOf, type List } from '../contract/fields.ts';
import {
  tutorBody,
  tutorSchema,
  tutorsQuery,
  type TutorBody,
  type TutorView,
  type TutorsQuery,
} from '../contract/tutors.ts';
import { Allow, Answers, Id } from '../platform/http/routes.ts';
import { Tutors } from './tutors.ts';

/** Changing and merging tutors are routes of `availability`, which can say what that does to their classes. */
@Controller('admin/tutors')
@Allow('admin')
export class TutorsController {
  constructor(private readonly tutors: Tutors) {}

  @Get()
  @Allow('desk')
  @Answers('Tutors', listOf(tutorSchema))
  list(@Query({ schema: tutorsQuery }) query: TutorsQuery): Promise<List<TutorView>> {
    return this.tutors.list(query);
  }

  @Get(':id')
  @Allow('desk')
  @Answers('One tutor', tutorSchema)
  view(@Id() id: string): Promise<TutorView> {
    return this.tutors.view(id);
  }

  @Post()
  @Answers('Enter a tutor', tutorSchema, 201)
  add(@Body({ schema: tutorBody }) body: TutorBody): Promise<TutorView> {
    return this.tutors.add(body);
  }
}
