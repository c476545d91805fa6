import { Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { DONE, doneSchema, listOf, pageQuery, type Done, type List, type PageQuery } from '../../contract/fields.ts';
import {
  handMessageSchema,
  tickSchema,
  toTellSchema,
  waitingCountsSchema,
  type HandMessage,
  type Tick,
  type ToTellItem,
  type WaitingCounts,
} from '../../contract/notices.ts';
import { Allow, Answers, Id, Who, type Caller } from '../../platform/http/routes.ts';
import { NeverStored } from '../../platform/idempotency/idempotency.interceptor.ts';
import { Telling } from './telling.ts';
import { ToTellList } from './to-tell-list.ts';

@Controller('admin')
@Allow('desk')
export class ToTellController {
  constructor(
    private readonly toTell: ToTellList,
    private readonly telling: Telling,
  ) {}

  @Get('to-tell')
  @Answers('The notices that staff must pass on themselves, the most urgent first', listOf(toTellSchema))
  list(@Query({ schema: pageQuery }) paging: PageQuery, @Who() { userId }: Caller): Promise<List<ToTellItem>> {
    return this.toTell.list(paging, userId);
  }

  @Get('to-tell/counts')
  @Answers('How many notices and replies wait for staff', waitingCountsSchema)
  counts(): Promise<WaitingCounts> {
    return this.toTell.counts();
  }

  @Post('to-tell/:id/open')
  @NeverStored()
  @Answers(
    'Take the family for ten minutes and get the words, with a login link if the notice needs one',
    handMessageSchema,
  )
  open(@Id() id: string, @Who() { userId }: Caller): Promise<HandMessage> {
    return this.telling.open(id, userId);
  }

  @Post('to-tell/:id/done')
  @Answers('Tick a notice off; 409 `already_told` if a colleague has', tickSchema)
  tickOff(@Id() id: string, @Who() { userId }: Caller): Promise<Tick> {
    return this.telling.tickOff(id, userId);
  }

  @Delete('to-tell/:id/done')
  @Answers('Put a notice back on the list', doneSchema)
  async putBack(@Id() id: string): Promise<Done> {
    await this.telling.putBack(id);
    return DONE;
  }

  @Post('accounts/:id/login-link')
  @NeverStored()
  @Answers(
    'Issue a one-time login link, for a family that has no password',
    handMessageSchema.extend({ url: z.string() }),
    201,
  )
  issueLoginLink(@Id() id: string): Promise<HandMessage & { url: string }> {
    return this.telling.loginMessage(id);
  }
}
