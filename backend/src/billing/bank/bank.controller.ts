import { Body, Controller, Get, Patch, Post, Query } from '@nestjs/common';
import {
  bankLineChanges,
  type BankLineChanges,
  bankLineSchema,
  bankLinesQuery,
  type BankLinesQuery,
  type BankLineView,
  matchBody,
  type MatchBody,
} from '../../contract/bank.ts';
import { type Done, DONE, doneSchema, type List, listOf } from '../../contract/fields.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { BankLines } from './bank-lines.ts';

/** Uploading a statement is a route of `imports`, which reads spreadsheets. */
@Controller('admin/bank-lines')
@Allow('admin')
export class BankController {
  constructor(private readonly lines: BankLines) {}

  @Get()
  @Answers('Money in that is no payment yet, with whose it may be', listOf(bankLineSchema))
  open(@Query({ schema: bankLinesQuery }) query: BankLinesQuery): Promise<List<BankLineView>> {
    return this.lines.open(query);
  }

  @Post(':id/match')
  @Answers("Record it as a family's payment, or as one that staff recorded before", doneSchema)
  async match(@Id() id: string, @Body({ schema: matchBody }) body: MatchBody): Promise<Done> {
    await this.lines.match(id, body);
    return DONE;
  }

  @Patch(':id')
  @Answers('Set it aside as no fee, or bring it back', doneSchema)
  async ignore(@Id() id: string, @Body({ schema: bankLineChanges }) { isIgnored }: BankLineChanges): Promise<Done> {
    await this.lines.ignore(id, isIgnored);
    return DONE;
  }
}
