import { Body, Controller, Get, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import {
  classAudienceSchema,
  classMessageBody,
  classMessageSchema,
  type ClassAudience,
  type ClassMessageBody,
  type ClassMessageView,
} from '../../contract/mail.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { ClassMessages } from './class-messages.ts';

@Controller('admin/classes/:id')
@Allow('desk')
export class ClassMessagesController {
  constructor(private readonly messages: ClassMessages) {}

  @Get('audience')
  @Answers('How many families a message to this class would reach', classAudienceSchema)
  audience(@Id() classId: string): Promise<ClassAudience> {
    return this.messages.audience(classId);
  }

  @Post('messages')
  @Answers(
    "Tell each member's family; a repeat within ten minutes answers 200 and sends nothing",
    classMessageSchema,
    201,
    200,
  )
  async send(
    @Id() classId: string,
    @Body({ schema: classMessageBody }) body: ClassMessageBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ClassMessageView> {
    const { isNew, ...message } = await this.messages.send(classId, body);
    reply.status(isNew ? 201 : 200);
    return message;
  }
}
