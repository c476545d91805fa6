import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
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
import { TutorLogins } from './tutor-logins.ts';
import { Tutors } from './tutors.ts';

/** Changing and merging tutors are routes of `availability`, which can say what that does to their classes. */
@Controller('admin/tutors')
@Allow('admin')
export class TutorsController {
  constructor(
    private readonly tutors: Tutors,
    private readonly logins: TutorLogins,
  ) {}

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

  @Post(':id/invite')
  @Answers('Give a tutor a login, and mail a link for setting its password', tutorSchema)
  invite(@Id() id: string): Promise<TutorView> {
    return this.logins.invite(id);
  }

  @Delete(':id/login')
  @Answers("Take a tutor's login away; the account stays", tutorSchema)
  removeLogin(@Id() id: string): Promise<TutorView> {
    return this.logins.remove(id);
  }
}
