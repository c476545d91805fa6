import { createHmac, timingSafeEqual } from 'node:crypto';
import { Controller, Get, Post, Req, Query } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { DONE, doneSchema, type Done } from '../../contract/fields.ts';
import { handshakeQuery, type HandshakeQuery } from '../../contract/whatsapp.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { Problem } from '../../platform/http/problem.ts';
import { Allow, Answers } from '../../platform/http/routes.ts';
import { NeverStored } from '../../platform/idempotency/idempotency.interceptor.ts';
import { hashToken } from '../../platform/tokens.ts';
import { refusalOf } from './errors.ts';
import { Replies } from './replies.ts';
import { readEvents } from './webhook-events.ts';
import { WhatsAppMessages } from './whatsapp-messages.ts';

function refuseUnlessSame(given: unknown, expected: string | undefined): void {
  const digest = (text: string): Buffer => Buffer.from(hashToken(text));
  if (typeof given === 'string' && expected && timingSafeEqual(digest(given), digest(expected))) return;
  throw new Problem(403, 'forbidden', 'The token or signature is wrong, or WhatsApp webhooks are not set up');
}

@Controller('webhooks/whatsapp')
@Allow('anyone')
export class WebhookController {
  constructor(
    private readonly database: Database,
    private readonly messages: WhatsAppMessages,
    private readonly replies: Replies,
    private readonly config: Config,
  ) {}

  @Get()
  @Answers("Meta's handshake: echoes the challenge if the verify token is right", z.string())
  handshake(@Query({ schema: handshakeQuery }) query: HandshakeQuery): string {
    refuseUnlessSame(query['hub.verify_token'], this.config.whatsapp?.verifyToken);
    return query['hub.challenge'] ?? '';
  }

  /** Answers only once all is stored, so that Meta sends again whatever was not. */
  @Post()
  @NeverStored()
  @Answers("Meta's receipts and families' replies, signed in X-Hub-Signature-256", doneSchema)
  async receive(@Req() { headers, body, bodyText }: FastifyRequest): Promise<Done> {
    const secret = this.config.whatsapp?.appSecret;
    refuseUnlessSame(
      headers['x-hub-signature-256'],
      secret && `sha256=${createHmac('sha256', secret).update(bodyText).digest('hex')}`,
    );
    const { receipts, replies } = readEvents(body);
    for (const reply of replies) await this.replies.receive(reply);
    for (const { attempt, status, error } of receipts) {
      await this.database.transaction(() =>
        status === 'failed'
          ? this.messages.failByReceipt(attempt, refusalOf(error))
          : this.messages.progress(attempt, status),
      );
    }
    return DONE;
  }
}
