import { Body, Controller, Delete, Get, Patch, Post, Query } from '@nestjs/common';
import {
  adminClassTypeSchema,
  classTypeBody,
  classTypeChanges,
  classTypeOutcomeSchema,
  classTypeSchema,
  type AdminClassType,
  type ClassTypeBody,
  type ClassTypeChanges,
  type ClassTypeOutcome,
  type ClassTypeView,
} from '../../contract/class-types.ts';
import {
  DONE,
  doneSchema,
  dryRunQuery,
  listOf,
  pageQuery,
  type Done,
  type DryRunQuery,
  type List,
  type PageQuery,
} from '../../contract/fields.ts';
import { Database } from '../../platform/database/database.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { ClassTypes } from './class-types.ts';

@Controller()
@Allow('admin')
export class ClassTypesController {
  constructor(
    private readonly database: Database,
    private readonly types: ClassTypes,
  ) {}

  @Get('class-types')
  @Allow('anyone')
  @Answers('Active class types', listOf(classTypeSchema))
  listActive(@Query({ schema: pageQuery }) paging: PageQuery): Promise<List<ClassTypeView>> {
    return this.types.listActive(paging);
  }

  @Get('class-types/:id')
  @Allow('anyone')
  @Answers('One class type, archived or not', classTypeSchema)
  view(@Id() id: string): Promise<ClassTypeView> {
    return this.types.view(id);
  }

  @Get('admin/class-types')
  @Allow('desk')
  @Answers('All class types', listOf(adminClassTypeSchema))
  listAll(@Query({ schema: pageQuery }) paging: PageQuery): Promise<List<AdminClassType>> {
    return this.types.listAll(paging);
  }

  @Get('admin/class-types/:id')
  @Allow('desk')
  @Answers('One class type, with its use and version', adminClassTypeSchema)
  viewForStaff(@Id() id: string): Promise<AdminClassType> {
    return this.types.viewForStaff(id);
  }

  @Post('admin/class-types')
  @Answers('Make a class type', classTypeOutcomeSchema, 201)
  add(
    @Body({ schema: classTypeBody }) body: ClassTypeBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<ClassTypeOutcome> {
    return this.database.maybeRehearse(dryRun, () => this.types.add(body));
  }

  @Patch('admin/class-types/:id')
  @Answers('Change, archive or activate a class type', classTypeOutcomeSchema)
  change(
    @Id() id: string,
    @Body({ schema: classTypeChanges }) changes: ClassTypeChanges,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<ClassTypeOutcome> {
    return this.database.maybeRehearse(dryRun, () => this.types.change(id, changes));
  }

  @Delete('admin/class-types/:id')
  @Answers('Delete a class type that was never used', doneSchema)
  async remove(@Id() id: string): Promise<Done> {
    await this.types.remove(id);
    return DONE;
  }
}
