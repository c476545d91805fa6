import { Injectable } from '@nestjs/common';
import type { LinkLoginBody } from '../../contract/accounts.ts';
import { Database } from '../../platform/database/database.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { RateLimits } from '../../platform/rate-limits/rate-limits.ts';
import { Accounts } from '../accounts/accounts.ts';
import { Sessions, type Login } from '../sessions/sessions.ts';
import { db } from '../tables.ts';
import { AccountLinks, deadLink } from './account-links.ts';
import { SecondFactors } from './second-factors.ts';

const TAKERS = db.selectFrom('users').select('id as userId').where('takesLoginLinks', '=', true);

/** One-time links for a family that has no password. They go only to a number that staff recorded. */
@Injectable()
export class LoginLinks {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly links: AccountLinks,
    private readonly sessions: Sessions,
    private readonly factors: SecondFactors,
    private readonly limits: RateLimits,
    private readonly outbox: Outbox,
  ) {}

  /** Whether any family can log in no other way. */
  async areNeeded(): Promise<boolean> {
    return (await this.database.row(TAKERS.where('email', '=', '').limit(1))) !== undefined;
  }

  /** Answers alike whether or not the number has an account. Each account that has it gets a link of its own. */
  async request(phone: string, address: string): Promise<void> {
    await this.limits.count({ linkMailsByEmail: phone, linkMailsByAddress: address });
    await this.outbox.recordAll('account.login_requested', await this.database.rows(TAKERS.where('phone', '=', phone)));
  }

  /** Nothing for an account that takes no links. Send it only to the phone that it was asked for with. */
  async issue(userId: string, phone: string): Promise<string | undefined> {
    const taker = await this.database.row(TAKERS.where('id', '=', userId).where('phone', '=', phone));
    return taker && this.links.issue('login', { userId, email: phone });
  }

  /** Whoever sees a link can use it, so that is recorded. */
  async showToStaff(userId: string, phone: string): Promise<string | undefined> {
    const url = await this.issue(userId, phone);
    if (url) await this.outbox.record('account.login_link_issued', { userId });
    return url;
  }

  async logIn({ token, code }: LinkLoginBody): Promise<Login> {
    return this.factors.limited(await this.links.holderIdOf(token), code, () =>
      this.database.transaction(async () => {
        const { userId, email: phone } = await this.links.redeem(token, 'login');
        const user = await this.accounts.lock(userId);
        if (!user.takesLoginLinks || user.phone !== phone) throw deadLink();
        await this.factors.check(userId, code);
        await this.outbox.record('account.login_link_used', { userId });
        return this.sessions.open(userId, 'link');
      }),
    );
  }
}
