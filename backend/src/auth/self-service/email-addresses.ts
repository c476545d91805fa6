import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type { ChangeEmailBody } from '../../contract/accounts.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { refusal } from '../../platform/http/problem.ts';
import type { Caller } from '../../platform/http/routes.ts';
import { RateLimits } from '../../platform/rate-limits/rate-limits.ts';
import { User } from '../accounts/account.entities.ts';
import { Accounts } from '../accounts/accounts.ts';
import { AccountLinks, deadLink } from '../logins/account-links.ts';
import { Credentials } from '../logins/credentials.ts';

/** Confirming an account's address, and moving to a new one once that is confirmed. */
@Injectable()
export class EmailAddresses {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly credentials: Credentials,
    private readonly links: AccountLinks,
    private readonly limits: RateLimits,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async requestConfirmation(userId: string): Promise<void> {
    await this.limits.count({ linkMailsByEmail: userId });
    const user = await this.em.findOneOrFail(User, userId);
    if (user.pendingEmail || !user.emailConfirmedAt)
      await this.outbox.record('account.confirmation_requested', { userId });
  }

  async requestChange(caller: Caller, { email, currentPassword }: ChangeEmailBody): Promise<void> {
    const { userId } = caller;
    await this.credentials.confirmHolder(caller, currentPassword);
    await this.limits.count({ linkMailsByEmail: userId });
    await this.database.transaction(async () => {
      const user = await this.accounts.lock(userId);
      // Asking for the present address calls a change off.
      user.pendingEmail = email === user.email ? null : email;
      if (!user.pendingEmail) return;
      if (await this.em.count(User, { email })) throw refusal('email_taken', undefined, 'email');
      await this.outbox.record('account.email_change_requested', { userId });
    });
  }

  /** The link that was mailed to the new address stops working. */
  callOffChange(userId: string): Promise<void> {
    return this.database.transaction(async () => {
      (await this.accounts.lock(userId)).pendingEmail = null;
    });
  }

  confirm(token: string): Promise<void> {
    return this.database.transaction(async () => {
      const { userId, email } = await this.links.redeem(token, 'confirm_email');
      const user = await this.accounts.lock(userId);
      if (email === user.pendingEmail) Object.assign(user, { email, pendingEmail: null });
      if (email !== user.email) throw deadLink();
      user.emailConfirmedAt = this.clock.now();
      await this.accounts.save();
      await this.outbox.record('account.email_confirmed', { userId });
    });
  }
}
