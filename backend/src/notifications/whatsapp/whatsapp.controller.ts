import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { DONE, doneSchema, listOf, type Done, type List } from '../../contract/fields.ts';
import { repliesQuery, replySchema, type RepliesQuery, type ReplyView } from '../../contract/notices.ts';
import {
  whatsappSetupSchema,
  whatsappTestBody,
  whatsappTestSchema,
  type WhatsAppSetup,
  type WhatsAppTest,
  type WhatsAppTestBody,
} from '../../contract/whatsapp.ts';
import { Allow, Answers, Id, Who, type Caller } from '../../platform/http/routes.ts';
import { NeverStored } from '../../platform/idempotency/idempotency.interceptor.ts';
import { Replies } from './replies.ts';
import { Setup } from './setup.ts';

@Controller('admin')
@Allow('admin')
export class WhatsAppController {
  constructor(
    private readonly setup: Setup,
    private readonly replies: Replies,
  ) {}

  @Get('whatsapp')
  @Answers('Whether automatic WhatsApp works, and the templates that Meta must approve', whatsappSetupSchema)
  read(): Promise<WhatsAppSetup> {
    return this.setup.read();
  }

  @Post('whatsapp/test')
  @NeverStored()
  @Answers('Send one template, filled with made-up data, to a number', whatsappTestSchema)
  sendTest(@Body({ schema: whatsappTestBody }) body: WhatsAppTestBody): Promise<WhatsAppTest> {
    return this.setup.sendTest(body);
  }

  @Get('replies')
  @Allow('desk')
  @Answers("What people wrote to the school's WhatsApp number", listOf(replySchema))
  listReplies(@Query({ schema: repliesQuery }) query: RepliesQuery): Promise<List<ReplyView>> {
    return this.replies.list(query);
  }

  @Post('replies/:id/done')
  @Allow('desk')
  @Answers('Mark a reply as dealt with', doneSchema)
  async markDone(@Id() id: string, @Who() { userId }: Caller): Promise<Done> {
    await this.replies.markDone(id, userId);
    return DONE;
  }
}
