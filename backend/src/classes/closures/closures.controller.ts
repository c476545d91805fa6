import { Body, Controller, Delete, Get, Patch, Post, Put, Query, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import {
  CLOSURE_LIMITS,
  closureBody,
  closureChanges,
  closureClassSchema,
  closureDraftsSchema,
  closureOutcomeSchema,
  closureSchema,
  closuresBody,
  closuresQuery,
  type ClosureBody,
  type ClosureChanges,
  type ClosureClass,
  type ClosureDrafts,
  type ClosureOutcome,
  type ClosureView,
  type ClosuresBody,
  type ClosuresQuery,
} from '../../contract/closures.ts';
import { dryRunQuery, listOf, pageQuery, type DryRunQuery, type List, type PageQuery } from '../../contract/fields.ts';
import { worded } from '../../contract/wording.ts';
import { TakesUpload, readUpload } from '../../platform/http/files.ts';
import { invalid } from '../../platform/http/problem.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { say } from '../../platform/wording.ts';
import { Gate } from '../gate/gate.ts';
import { ClosureLists } from './closure-lists.ts';
import { Closures, type ClosureResult } from './closures.ts';

const FILE_RULE = {
  field: 'file',
  maxBytes: CLOSURE_LIMITS.fileBytes,
  whenTooLarge: worded('A calendar file must be under 1 MB', '日曆檔案必須小於 1 MB', '日历文件必须小于 1 MB'),
};

@Controller('admin/closures')
@Allow('desk')
export class ClosuresController {
  constructor(
    private readonly gate: Gate,
    private readonly closures: Closures,
    private readonly lists: ClosureLists,
  ) {}

  @Get()
  @Answers('Holidays and other closures', listOf(closureSchema))
  list(@Query({ schema: closuresQuery }) query: ClosuresQuery): Promise<List<ClosureView>> {
    return this.lists.list(query);
  }

  @Get('holidays')
  @Answers("Hong Kong's general holidays of this year and next that could be added", closureDraftsSchema)
  holidays(): Promise<ClosureDrafts> {
    return this.lists.holidays();
  }

  @Post('read-calendar')
  @TakesUpload(FILE_RULE)
  @Answers('The events of an iCalendar file that could be added; nothing is stored', closureDraftsSchema)
  async readCalendar(@Req() request: FastifyRequest): Promise<ClosureDrafts> {
    const { file } = await readUpload(request, FILE_RULE);
    if (!file)
      throw invalid({
        file: say('Choose an iCalendar (.ics) file', '請選擇 iCalendar（.ics）檔案', '请选择 iCalendar（.ics）文件'),
      });
    return this.lists.inFile(file.bytes);
  }

  @Get(':id')
  @Answers('One closure', closureSchema)
  one(@Id() id: string): Promise<ClosureView> {
    return this.lists.one(id);
  }

  @Get(':id/classes')
  @Answers('The classes that a closure touches', listOf(closureClassSchema))
  classes(@Id() id: string, @Query({ schema: pageQuery }) paging: PageQuery): Promise<List<ClosureClass>> {
    return this.lists.classes(id, paging);
  }

  @Post()
  @Answers('Close the school for some days or hours, and tell those affected', closureOutcomeSchema, 201)
  add(
    @Body({ schema: closureBody }) body: ClosureBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<ClosureOutcome> {
    return this.act(dryRun, () => this.closures.add([body], body.cancelsPastLessons));
  }

  @Post('batch')
  @Answers('Add several closures, with one mail to each person affected', closureOutcomeSchema, 201)
  addAll(
    @Body({ schema: closuresBody }) { closures, cancelsPastLessons }: ClosuresBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<ClosureOutcome> {
    return this.act(dryRun, () => this.closures.add(closures, cancelsPastLessons));
  }

  @Patch(':id')
  @Answers('Change a closure', closureOutcomeSchema)
  change(
    @Id() id: string,
    @Body({ schema: closureChanges }) changes: ClosureChanges,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<ClosureOutcome> {
    return this.act(dryRun, () => this.closures.change(id, changes));
  }

  @Delete(':id')
  @Answers('Undo a closure, so that its lessons take place', closureOutcomeSchema)
  remove(@Id() id: string, @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery): Promise<ClosureOutcome> {
    return this.act(dryRun, () => this.closures.remove(id));
  }

  @Put(':id/opt-outs/:classId')
  @Answers('Let one class meet despite a closure', closureOutcomeSchema)
  optOut(
    @Id() id: string,
    @Id('classId') classId: string,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<ClosureOutcome> {
    return this.act(dryRun, () => this.closures.setOptOut(id, classId, true));
  }

  @Delete(':id/opt-outs/:classId')
  @Answers('Make a class follow a closure again', closureOutcomeSchema)
  optIn(
    @Id() id: string,
    @Id('classId') classId: string,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<ClosureOutcome> {
    return this.act(dryRun, () => this.closures.setOptOut(id, classId, false));
  }

  private async act(dryRun: boolean | undefined, work: () => Promise<ClosureResult>): Promise<ClosureOutcome> {
    const outcome = await this.gate.act(dryRun, work);
    return { ...outcome, audience: outcome.effects.audience };
  }
}
