import { Body, Controller, Get, Ip, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import {
  type Account,
  accountSchema,
  changePasswordBody,
  type ChangePasswordBody,
  forgotPasswordBody,
  type ForgotPasswordBody,
  linkLoginBody,
  type LinkLoginBody,
  loginBody,
  type LoginBody,
  registerBody,
  type RegisterBody,
  resetPasswordBody,
  type ResetPasswordBody,
  sessionSchema,
  type SessionView,
  setupBody,
  type SetupBody,
} from '../../contract/accounts.ts';
import { DONE, doneSchema, type Done } from '../../contract/fields.ts';
import { Allow, Answers, Who, type Caller } from '../../platform/http/routes.ts';
import { NeverStored } from '../../platform/idempotency/idempotency.interceptor.ts';
import { Accounts } from '../accounts/accounts.ts';
import { Credentials } from '../logins/credentials.ts';
import { LoginLinks } from '../logins/login-links.ts';
import { SessionCookie } from '../sessions/session-cookie.ts';
import { Sessions, type Login } from '../sessions/sessions.ts';
import { FirstAdmin } from '../staff/first-admin.ts';

@Controller()
@Allow('anyone')
export class LoginsController {
  constructor(
    private readonly accounts: Accounts,
    private readonly credentials: Credentials,
    private readonly firstAdmin: FirstAdmin,
    private readonly loginLinks: LoginLinks,
    private readonly sessions: Sessions,
    private readonly cookie: SessionCookie,
  ) {}

  @Get('auth/session')
  @Answers('Who is logged in, if anyone', sessionSchema)
  async session(@Who() caller?: Caller): Promise<SessionView> {
    return { user: caller ? await this.accounts.view(caller.userId) : null };
  }

  @Post('auth/register')
  @NeverStored()
  @Answers('Make an account and log in', accountSchema, 201)
  async register(
    @Body({ schema: registerBody }) body: RegisterBody,
    @Ip() address: string,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Who() caller?: Caller,
  ): Promise<Account> {
    return this.replaceLogin(reply, caller, await this.accounts.register(body, address));
  }

  @Post('auth/login')
  @NeverStored()
  @Answers('Log in', accountSchema)
  async logIn(
    @Body({ schema: loginBody }) body: LoginBody,
    @Ip() address: string,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Who() caller?: Caller,
  ): Promise<Account> {
    return this.replaceLogin(reply, caller, await this.credentials.logIn(body, address));
  }

  @Post('auth/login-link')
  @NeverStored()
  @Answers('Log in with a one-time link', accountSchema)
  async logInByLink(
    @Body({ schema: linkLoginBody }) body: LinkLoginBody,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Who() caller?: Caller,
  ): Promise<Account> {
    return this.replaceLogin(reply, caller, await this.loginLinks.logIn(body));
  }

  @Post('auth/logout')
  @NeverStored()
  @Answers('Log out', doneSchema)
  async logOut(@Res({ passthrough: true }) reply: FastifyReply, @Who() caller?: Caller): Promise<Done> {
    await this.sessions.end(caller);
    this.cookie.clear(reply);
    return DONE;
  }

  @Post('auth/forgot-password')
  @Answers('Have a reset link mailed, if the address has an account', doneSchema)
  async forgotPassword(
    @Body({ schema: forgotPasswordBody }) body: ForgotPasswordBody,
    @Ip() address: string,
  ): Promise<Done> {
    await this.credentials.requestReset(body.email, address);
    return DONE;
  }

  @Post('auth/reset-password')
  @NeverStored()
  @Answers('Set a password with a reset or claim link, and log in', accountSchema)
  async resetPassword(
    @Body({ schema: resetPasswordBody }) body: ResetPasswordBody,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Who() caller?: Caller,
  ): Promise<Account> {
    return this.replaceLogin(reply, caller, await this.credentials.resetPassword(body));
  }

  @Post('auth/setup')
  @NeverStored()
  @Answers('Become the first admin with the set-up link, and log in', accountSchema, 201)
  async setUp(
    @Body({ schema: setupBody }) body: SetupBody,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Who() caller?: Caller,
  ): Promise<Account> {
    return this.replaceLogin(reply, caller, await this.firstAdmin.setUp(body));
  }

  @Post('me/password')
  @NeverStored()
  @Allow('signedIn')
  @Answers('Change the password, which ends every other login', accountSchema)
  async changePassword(
    @Body({ schema: changePasswordBody }) body: ChangePasswordBody,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Who() caller: Caller,
  ): Promise<Account> {
    return this.replaceLogin(reply, caller, await this.credentials.changePassword(caller, body));
  }

  private async replaceLogin(reply: FastifyReply, previous: Caller | undefined, login: Login): Promise<Account> {
    await this.sessions.end(previous);
    await this.sessions.describe(login, reply.request.headers['user-agent']);
    this.cookie.set(reply, login.token);
    return this.accounts.view(login.userId);
  }
}
