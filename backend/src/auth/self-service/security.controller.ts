import { Body, Controller, Delete, Get, Post } from '@nestjs/common';
import { endLoginsBody, type EndLoginsBody, totpBody, type TotpBody } from '../../contract/accounts.ts';
import { type Done, DONE, doneSchema, type List, listOf, whole } from '../../contract/fields.ts';
import {
  codeBody,
  type CodeBody,
  loginSchema,
  type LoginView,
  type RecoveryCodes,
  recoveryCodesSchema,
  totpSchema,
  type TotpView,
} from '../../contract/logins.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { forbidden } from '../../platform/http/problem.ts';
import { Allow, Answers, type Caller, Id, Who } from '../../platform/http/routes.ts';
import { NeverStored } from '../../platform/idempotency/idempotency.interceptor.ts';
import { say } from '../../platform/wording.ts';
import { Accounts } from '../accounts/accounts.ts';
import { Credentials } from '../logins/credentials.ts';
import { SecondFactors } from '../logins/second-factors.ts';
import { Sessions } from '../sessions/sessions.ts';

@Controller()
@Allow('signedIn')
@NeverStored()
export class SecurityController {
  constructor(
    private readonly credentials: Credentials,
    private readonly factors: SecondFactors,
    private readonly sessions: Sessions,
    private readonly accounts: Accounts,
    private readonly outbox: Outbox,
  ) {}

  @Post('me/totp')
  @Answers('Start setting up an authenticator app', totpSchema)
  async begin(
    @Who() caller: Caller,
    @Body({ schema: totpBody }) { currentPassword, code }: TotpBody,
  ): Promise<TotpView> {
    await this.credentials.confirmHolder(caller, currentPassword);
    return this.factors.begin(caller.userId, code);
  }

  @Post('me/totp/confirm')
  @Answers('Turn it on with its first code, which ends every other login', recoveryCodesSchema)
  confirm(@Who() caller: Caller, @Body({ schema: codeBody }) { code }: CodeBody): Promise<RecoveryCodes> {
    return this.factors.confirm(caller, code);
  }

  @Post('me/totp/remove')
  @Answers('Turn it off', doneSchema)
  async turnOff(@Who() caller: Caller, @Body({ schema: totpBody }) { currentPassword, code }: TotpBody): Promise<Done> {
    await this.credentials.confirmHolder(caller, currentPassword);
    await this.factors.turnOff(caller.userId, code);
    return DONE;
  }

  @Get('me/logins')
  @Answers("The account's logins", listOf(loginSchema))
  async logins(@Who() caller: Caller): Promise<List<LoginView>> {
    return whole(await this.sessions.list(caller));
  }

  @Post('me/logins/end')
  @Answers('End another login, or all the others', doneSchema)
  async endOthers(
    @Who() caller: Caller,
    @Body({ schema: endLoginsBody }) { currentPassword, id }: EndLoginsBody,
  ): Promise<Done> {
    await this.credentials.confirmHolder(caller, currentPassword);
    if (await this.sessions.endOthers(caller, id))
      await this.outbox.record('account.logins_ended', { userId: caller.userId });
    return DONE;
  }

  @Delete('admin/accounts/:id/logins')
  @Allow('admin')
  @Answers("End all of somebody's logins", doneSchema)
  async endAll(@Id() id: string): Promise<Done> {
    const { id: userId } = await this.accounts.view(id);
    await this.sessions.endAll(userId);
    await this.outbox.record('account.logins_ended', { userId });
    return DONE;
  }

  @Delete('admin/accounts/:id/totp')
  @Allow('admin')
  @Answers("Remove somebody else's authenticator, when they have lost it and their recovery codes", doneSchema)
  async rescue(@Id() id: string, @Who() { userId }: Caller): Promise<Done> {
    if (id === userId)
      throw forbidden(
        say(
          'Turn off your own on your account page',
          '請在帳戶頁面關閉你自己的驗證器',
          '请在账户页面关闭你自己的验证器',
        ),
      );
    await this.factors.remove(id);
    return DONE;
  }
}
