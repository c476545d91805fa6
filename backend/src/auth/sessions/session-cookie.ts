import type { CookieSerializeOptions } from '@fastify/cookie';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Config } from '../../platform/config.ts';
import { SESSION_LIFETIME } from './sessions.ts';

@Injectable()
export class SessionCookie {
  private readonly name: string;
  private readonly options: CookieSerializeOptions;

  constructor(config: Config) {
    const secure = config.publicUrl.startsWith('https:');
    // The prefix stops a sibling subdomain from planting a login. Browsers allow it only over https.
    this.name = secure ? '__Host-hoiban_session' : 'hoiban_session';
    this.options = { path: '/', httpOnly: true, sameSite: 'lax', secure };
  }

  read({ headers, server }: FastifyRequest): string | undefined {
    return headers.cookie ? server.parseCookie(headers.cookie)[this.name] : undefined;
  }

  set(reply: FastifyReply, token: string): void {
    reply.setCookie(this.name, token, { ...this.options, maxAge: SESSION_LIFETIME / 1000 });
  }

  clear(reply: FastifyReply): void {
    reply.clearCookie(this.name, this.options);
  }
}
