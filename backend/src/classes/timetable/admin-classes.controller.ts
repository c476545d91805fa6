import { Body, Controller, Delete, Get, Patch, Post, Query } from '@nestjs/common';
import {
  adminClassDetailsSchema,
  adminClassSchema,
  adminClassesQuery,
  cancelBody,
  classBody,
  classChanges,
  classOutcomeSchema,
  removeClassQuery,
  type AdminClass,
  type AdminClassDetails,
  type AdminClassesQuery,
  type CancelBody,
  type ClassBody,
  type ClassChanges,
  type ClassOutcome,
  type RemoveClassQuery,
} from '../../contract/classes.ts';
import { doneWithEffectsSchema, type WithEffects } from '../../contract/effects.ts';
import { DONE, dryRunQuery, listOf, type Done, type DryRunQuery, type List } from '../../contract/fields.ts';
import { Allow, Answers, Id, Who, type Caller } from '../../platform/http/routes.ts';
import { Gate } from '../gate/gate.ts';
import { ClassLifecycle } from '../lifecycle/class-lifecycle.ts';
import { ClassLists } from '../lists/class-lists.ts';
import { Classes } from './classes.ts';

@Controller('admin/classes')
@Allow('admin')
export class AdminClassesController {
  constructor(
    private readonly gate: Gate,
    private readonly classes: Classes,
    private readonly lifecycle: ClassLifecycle,
    private readonly lists: ClassLists,
  ) {}

  @Get()
  @Allow('desk')
  @Answers('All classes', listOf(adminClassSchema))
  list(
    @Query({ schema: adminClassesQuery }) query: AdminClassesQuery,
    @Who() { userId }: Caller,
  ): Promise<List<AdminClass>> {
    return this.lists.forStaff(query, userId);
  }

  @Get(':id')
  @Allow('desk')
  @Answers('One class', adminClassDetailsSchema)
  details(@Id() id: string, @Who() { userId }: Caller): Promise<AdminClassDetails> {
    return this.lists.details(id, userId);
  }

  @Post()
  @Answers('Make a class', classOutcomeSchema, 201)
  create(
    @Body({ schema: classBody }) body: ClassBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<ClassOutcome> {
    return this.gate.act(dryRun, async () => this.lists.details(await this.classes.create(body)));
  }

  @Patch(':id')
  @Answers('Change a class; members are told of a new day, time, tutor, room or link', classOutcomeSchema)
  change(
    @Id() id: string,
    @Body({ schema: classChanges }) changes: ClassChanges,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
    @Who() { userId }: Caller,
  ): Promise<ClassOutcome> {
    return this.gate.act(dryRun, () => this.classes.change(id, changes).then(() => this.lists.details(id, userId)));
  }

  @Post(':id/cancel')
  @Answers('Cancel a class, and tell its members and waitlist', classOutcomeSchema)
  cancel(
    @Id() id: string,
    @Body({ schema: cancelBody }) { reason }: CancelBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<ClassOutcome> {
    return this.gate.act(dryRun, () => this.lifecycle.cancel(id, reason).then(() => this.lists.details(id)));
  }

  @Post(':id/reactivate')
  @Answers('Reopen a cancelled class, empty', classOutcomeSchema)
  reactivate(@Id() id: string, @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery): Promise<ClassOutcome> {
    return this.gate.act(dryRun, () => this.classes.reactivate(id).then(() => this.lists.details(id)));
  }

  @Delete(':id')
  @Answers('Delete a class that nobody ever joined', doneWithEffectsSchema)
  remove(
    @Id() id: string,
    @Query({ schema: removeClassQuery }) { dryRun, withPastLessons }: RemoveClassQuery,
  ): Promise<WithEffects<Done>> {
    return this.gate.act(dryRun, () => this.lifecycle.remove(id, withPastLessons).then(() => DONE));
  }
}
