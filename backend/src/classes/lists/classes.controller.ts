import { Controller, Get, Query } from '@nestjs/common';
import { classSchema, classesQuery, type ClassView, type ClassesQuery } from '../../contract/classes.ts';
import { listOf, type List } from '../../contract/fields.ts';
import { Allow, Answers, Id, Who, type Caller } from '../../platform/http/routes.ts';
import { ClassLists } from './class-lists.ts';

@Controller('classes')
@Allow('anyone')
export class ClassesController {
  constructor(private readonly lists: ClassLists) {}

  @Get()
  @Answers('Public classes that are live, or ended in the last 14 days, by day and time', listOf(classSchema))
  list(@Query({ schema: classesQuery }) query: ClassesQuery, @Who() caller?: Caller): Promise<List<ClassView>> {
    return this.lists.forStudents(query, caller?.userId);
  }

  @Get(':id')
  @Answers('One class, unless it is private and the caller has no place in it', classSchema)
  view(@Id() id: string, @Who() caller?: Caller): Promise<ClassView> {
    return this.lists.viewAs(id, caller);
  }
}
