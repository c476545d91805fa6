import { Body, Controller, Get, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { tokenBody, type TokenBody } from '../../contract/accounts.ts';
import { DONE, doneSchema, type Done } from '../../contract/fields.ts';
import { Allow, Answers } from '../../platform/http/routes.ts';
import { Unsubscribe } from './unsubscribe.ts';

@Controller('unsubscribe')
@Allow('anyone')
export class UnsubscribeController {
  constructor(private readonly unsubscribe: Unsubscribe) {}

  @Post()
  @Answers("Turn lesson reminders off, or a second guardian's copies, with the link in one", doneSchema)
  async withButton(@Body({ schema: tokenBody }) { token }: TokenBody): Promise<Done> {
    await this.unsubscribe.withToken(token);
    return DONE;
  }

  @Post('one-click')
  @Answers('The same, as a mail program asks for it (RFC 8058)', doneSchema)
  oneClick(@Query({ schema: tokenBody }) query: TokenBody): Promise<Done> {
    return this.withButton(query);
  }

  @Get('one-click')
  @Answers('Changes nothing: leads to the page with the button', z.string(), 302)
  open(@Query({ schema: tokenBody }) { token }: TokenBody, @Res({ passthrough: true }) reply: FastifyReply): string {
    reply.header('location', `/unsubscribe?${new URLSearchParams({ token })}`);
    return '';
  }
}
