import { Body, Controller, Delete, Get, Patch, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import {
  accountSchema,
  changeEmailBody,
  closeAccountBody,
  learnerBody,
  learnerChanges,
  learnerSchema,
  profileBody,
  tokenBody,
  type Account,
  type ChangeEmailBody,
  type CloseAccountBody,
  type LearnerBody,
  type LearnerChanges,
  type LearnerView,
  type ProfileBody,
  type TokenBody,
} from '../../contract/accounts.ts';
import { DONE, doneSchema, type Done } from '../../contract/fields.ts';
import { Allow, Answers, Id, Who, type Caller } from '../../platform/http/routes.ts';
import { NeverStored } from '../../platform/idempotency/idempotency.interceptor.ts';
import { Credentials } from '../logins/credentials.ts';
import { SessionCookie } from '../sessions/session-cookie.ts';
import { Accounts } from '../accounts/accounts.ts';
import { EmailAddresses } from './email-addresses.ts';
import { Families } from '../families/families.ts';
import { Learners } from '../accounts/learners.ts';

@Controller()
@Allow('signedIn')
export class AccountController {
  constructor(
    private readonly accounts: Accounts,
    private readonly learners: Learners,
    private readonly addresses: EmailAddresses,
    private readonly families: Families,
    private readonly credentials: Credentials,
    private readonly cookie: SessionCookie,
  ) {}

  @Get('me')
  @Answers("The caller's account", accountSchema)
  me(@Who() { userId }: Caller): Promise<Account> {
    return this.accounts.view(userId);
  }

  @Patch('me')
  @Answers('Change name, phone, preferences, consent or the second guardian', accountSchema)
  updateProfile(@Who() { userId }: Caller, @Body({ schema: profileBody }) body: ProfileBody): Promise<Account> {
    return this.accounts.updateOwnProfile(userId, body);
  }

  @Post('me/email')
  @Answers('Ask to change the address; it changes once the new one is confirmed', accountSchema)
  async changeEmail(@Who() caller: Caller, @Body({ schema: changeEmailBody }) body: ChangeEmailBody): Promise<Account> {
    await this.addresses.requestChange(caller, body);
    return this.accounts.view(caller.userId);
  }

  @Delete('me/email')
  @Answers('Call off a change of address', accountSchema)
  async callOffEmailChange(@Who() { userId }: Caller): Promise<Account> {
    await this.addresses.callOffChange(userId);
    return this.accounts.view(userId);
  }

  @Post('me/email/resend')
  @Answers('Have the confirmation link mailed again', doneSchema)
  async resendConfirmation(@Who() { userId }: Caller): Promise<Done> {
    await this.addresses.requestConfirmation(userId);
    return DONE;
  }

  @Post('auth/confirm-email')
  @Allow('anyone')
  @Answers('Confirm an address with its link', doneSchema)
  async confirmEmail(@Body({ schema: tokenBody }) { token }: TokenBody): Promise<Done> {
    await this.addresses.confirm(token);
    return DONE;
  }

  @Post('me/close')
  @NeverStored()
  @Answers('Close the account for good', doneSchema)
  async close(
    @Who() caller: Caller,
    @Body({ schema: closeAccountBody }) { currentPassword }: CloseAccountBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Done> {
    await this.credentials.confirmHolder(caller, currentPassword);
    await this.families.close(caller.userId);
    this.cookie.clear(reply);
    return DONE;
  }

  @Post('me/learners')
  @Answers('Add a child', learnerSchema, 201)
  addLearner(@Who() { userId }: Caller, @Body({ schema: learnerBody }) body: LearnerBody): Promise<LearnerView> {
    return this.learners.add(userId, body);
  }

  @Patch('me/learners/:id')
  @Answers("Change a learner's name or age band", learnerSchema)
  changeLearner(
    @Who() { userId }: Caller,
    @Id() id: string,
    @Body({ schema: learnerChanges }) changes: LearnerChanges,
  ): Promise<LearnerView> {
    return this.learners.change(id, changes, userId);
  }

  @Delete('me/learners/:id')
  @Answers('Remove a child who has no class history', doneSchema)
  async removeLearner(@Who() { userId }: Caller, @Id() id: string): Promise<Done> {
    await this.learners.remove(id, userId);
    return DONE;
  }
}
