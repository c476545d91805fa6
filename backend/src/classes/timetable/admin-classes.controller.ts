import { Body, Controller, Delete, Get, Patch, Post, Query } from '@nestjs/common';
import {
  adminClassDetailsSchema,
  adminClassSchema,
  adminClassesQuery,
  cancelBody,
  classBody,
  classChanges,
  type AdminClass,
  type AdminClassDetails,
  type AdminClassesQuery,
  type CancelBody,
  type ClassBody,
  type ClassChanges,
} from '../../contract/classes.ts';
import { DONE, doneSchema, listOf, type Done, type List } from '../../contract/fields.ts';
import { Allow, Answers, Id, Who, type Caller } from '../../platform/http/routes.ts';
import { ClassLifecycle } from '../lifecycle/class-lifecycle.ts';
import { ClassLists } from '../lists/class-lists.ts';
import { Classes } from './classes.ts';

@Controller('admin/classes')
@Allow('admin')
export class AdminClassesController {
  constructor(
    private readonly classes: Classes,
    private readonly lifecycle: ClassLifecycle,
    private readonly lists: ClassLists,
  ) {}

  @Get()
  @Answers('All classes', listOf(adminClassSchema))
  list(
    @Query({ schema: adminClassesQuery }) query: AdminClassesQuery,
    @Who() { userId }: Caller,
  ): Promise<List<AdminClass>> {
    return this.lists.forStaff(query, userId);
  }

  @Get(':id')
  @Answers('One class', adminClassDetailsSchema)
  details(@Id() id: string, @Who() { userId }: Caller): Promise<AdminClassDetails> {
    return this.lists.details(id, userId);
  }

  @Post()
  @Answers('Make a class', adminClassDetailsSchema, 201)
  async create(@Body({ schema: classBody }) body: ClassBody): Promise<AdminClassDetails> {
    return this.lists.details(await this.classes.create(body));
  }

  @Patch(':id')
  @Answers('Change a class; members are told of a new day, time or tutor', adminClassDetailsSchema)
  async change(
    @Id() id: string,
    @Body({ schema: classChanges }) changes: ClassChanges,
    @Who() { userId }: Caller,
  ): Promise<AdminClassDetails> {
    await this.classes.change(id, changes);
    return this.lists.details(id, userId);
  }

  @Post(':id/cancel')
  @Answers('Cancel a class, and tell its members and waitlist', adminClassDetailsSchema)
  async cancel(@Id() id: string, @Body({ schema: cancelBody }) { reason }: CancelBody): Promise<AdminClassDetails> {
    await this.lifecycle.cancel(id, reason);
    return this.lists.details(id);
  }

  @Post(':id/reactivate')
  @Answers('Reopen a cancelled class, empty', adminClassDetailsSchema)
  async reactivate(@Id() id: string): Promise<AdminClassDetails> {
    await this.lifecycle.reactivate(id);
    return this.lists.details(id);
  }

  @Delete(':id')
  @Answers('Delete a class that nobody ever joined', doneSchema)
  async remove(@Id() id: string): Promise<Done> {
    await this.lifecycle.remove(id);
    return DONE;
  }
}
