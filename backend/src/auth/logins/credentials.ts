import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type { ChangePasswordBody, LoginBody, ResetPasswordBody } from '../../contract/accounts.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { Problem, invalid, refusal } from '../../platform/http/problem.ts';
import type { Caller } from '../../platform/http/routes.ts';
import { RateLimits } from '../../platform/rate-limits/rate-limits.ts';
import { User } from '../accounts/account.entities.ts';
import { Accounts } from '../accounts/accounts.ts';
import { hashChosenPassword, passwordMatches } from '../sessions/passwords.ts';
import { Sessions, type Login } from '../sessions/sessions.ts';
import { db } from '../tables.ts';
import { AccountLinks, deadLink } from './account-links.ts';
import { SecondFactors } from './second-factors.ts';

/** Passwords: logging in with one, changing it, and resetting it. */
@Injectable()
export class Credentials {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
    private readonly links: AccountLinks,
    private readonly factors: SecondFactors,
    private readonly limits: RateLimits,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async logIn({ email, password, code }: LoginBody, address: string): Promise<Login> {
    const attempt = {
      failedLoginsByEmailAndAddress: `${email} ${address}`,
      failedLoginsByEmail: email,
      failedLoginsByAddress: address,
    };
    await this.limits.count(attempt);
    const user = await this.em.findOne(User, { email });
    const refused = new Problem(401, 'invalid_credentials', 'invalid_credentials');
    if (!(await passwordMatches(user?.passwordHash, password)) || !user) throw refused;
    const enter = (): Promise<Login> =>
      this.database.transaction(async () => {
        // A password change that committed during the slow check must not be outlived by this login.
        const unchanged = db
          .selectFrom('users')
          .select('id')
          .where('id', '=', user.id)
          .where('passwordHash', '=', user.passwordHash ?? null)
          .forNoKeyUpdate();
        if (!(await this.database.row(unchanged))) throw refused;
        await this.factors.check(
          user.id,
          code,
          new Problem(401, 'invalid_credentials', 'code_wrong', { fields: { code: 'code_wrong' } }),
        );
        return this.sessions.open(user.id);
      });
    // Being asked for a code is no failure, but giving a wrong one is.
    if (!code) await this.limits.forgive(attempt);
    const login = await this.factors.limited(user.id, code, enter);
    if (code) await this.limits.forgive(attempt);
    return login;
  }

  /** For a step that someone at a borrowed, signed-in browser must not take. */
  async confirmHolder(caller: Caller, password: string | undefined): Promise<void> {
    const { userId } = caller;
    const { passwordHash } = await this.em.findOneOrFail(User, userId);
    if (!passwordHash) {
      if (await this.sessions.isFreshFromLink(caller)) return;
      throw refusal('fresh_link_needed');
    }
    if (!password) throw invalid({ currentPassword: 'password_required' });
    await this.limits.count({ wrongPasswordsByAccount: userId });
    if (!(await passwordMatches(passwordHash, password))) throw invalid({ currentPassword: 'password_wrong' });
    await this.limits.forgive({ wrongPasswordsByAccount: userId });
  }

  async changePassword(caller: Caller, { currentPassword, password }: ChangePasswordBody): Promise<Login> {
    await this.confirmHolder(caller, currentPassword);
    const passwordHash = await hashChosenPassword(password);
    return this.database.transaction(async () => {
      const user = await this.accounts.lock(caller.userId);
      // A password ends logging in by link, and is of no use without an address.
      if (!user.email) throw refusal('email_required');
      // Staff can see login links, so this password proves nothing about the address.
      if (!user.passwordHash) user.emailConfirmedAt = null;
      return this.replacePassword(user, passwordHash);
    });
  }

  /** Answers alike whether or not the address has an account. */
  async requestReset(email: string, address: string): Promise<void> {
    await this.limits.count({ linkMailsByEmail: email, linkMailsByAddress: address });
    const user = await this.em.findOne(User, { email, isInvited: true });
    if (user) await this.outbox.record('account.reset_requested', { userId: user.id });
  }

  /** Also how an imported or invited account is claimed. */
  async resetPassword({ token, password, code }: ResetPasswordBody): Promise<Login> {
    return this.factors.limited(await this.links.holderIdOf(token), code, () =>
      this.database.transaction(async () => {
        const { userId, email } = await this.links.redeem(token, 'reset', 'claim');
        await this.factors.check(userId, code);
        const user = await this.accounts.lock(userId);
        if (user.email !== email) throw deadLink();
        user.emailConfirmedAt ??= this.clock.now();
        return this.replacePassword(user, await hashChosenPassword(password));
      }),
    );
  }

  /** Ends every way into the account that exists now. */
  async revoke(user: User): Promise<void> {
    user.passwordHash = null;
    user.pendingEmail = null;
    await this.sessions.endAll(user.id);
    await this.links.voidAll(user.id);
  }

  /** Anyone can register any address, so an unconfirmed account must be claimed before it is trusted with more. */
  async revokeUnlessConfirmed(user: User): Promise<void> {
    if (user.emailConfirmedAt || !user.passwordHash) return;
    await this.revoke(user);
    // Whoever registered would otherwise go on hearing of the family.
    Object.assign(user, { whatsappConsent: false, guardian: null });
  }

  /** For an account that gains powers, or whose number turns out to be someone else's. */
  async endLinkLogins(user: User): Promise<void> {
    if (!user.passwordHash && user.isPhoneRecorded) await this.revoke(user);
  }

  private async replacePassword(user: User, passwordHash: string): Promise<Login> {
    const isFirst = !user.passwordHash;
    await this.revoke(user);
    user.passwordHash = passwordHash;
    await this.outbox.record('account.password_changed', { userId: user.id, isFirst });
    return this.sessions.open(user.id);
  }
}
