import { Body, Controller, Get, Ip, Post } from '@nestjs/common';
import {
  loginLinkRequest,
  loginOptionsSchema,
  type LoginLinkRequest,
  type LoginOptions,
} from '../../contract/accounts.ts';
import { DONE, doneSchema, type Done } from '../../contract/fields.ts';
import { Allow, Answers } from '../../platform/http/routes.ts';
import { LoginLinks } from '../logins/login-links.ts';

@Controller('auth')
@Allow('anyone')
export class LoginLinksController {
  constructor(private readonly loginLinks: LoginLinks) {}

  @Get('options')
  @Answers('Which ways of logging in the school has besides a password', loginOptionsSchema)
  async options(): Promise<LoginOptions> {
    return { byPhone: await this.loginLinks.areNeeded() };
  }

  @Post('request-link')
  @Answers('Have a login link sent, if the number has an account without a password', doneSchema)
  async request(@Body({ schema: loginLinkRequest }) { phone }: LoginLinkRequest, @Ip() address: string): Promise<Done> {
    await this.loginLinks.request(phone, address);
    return DONE;
  }
}
