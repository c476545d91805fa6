import { Injectable } from '@nestjs/common';
import { Clock, DAY, HOUR } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import { Problem } from '../../platform/http/problem.ts';
import { hashToken, newToken } from '../../platform/tokens.ts';
import { db } from '../tables.ts';
import type { LinkPurpose } from './login.entities.ts';

export const LINKS: Record<LinkPurpose, { path: string; lifetime: number }> = {
  reset: { path: '/reset-password', lifetime: HOUR },
  claim: { path: '/reset-password', lifetime: 14 * DAY },
  confirm_email: { path: '/confirm-email', lifetime: 7 * DAY },
  setup: { path: '/setup', lifetime: DAY },
  login: { path: '/login-link', lifetime: 2 * DAY },
};

export interface LinkHolder {
  userId: string;
  /** Where the link is sent, and so what using it proves. */
  email: string;
}

export function deadLink(): Problem {
  return new Problem(400, 'link_invalid', 'link_invalid', { fields: { token: 'link_invalid' } });
}

/** One-time links. Only a token's hash is stored, so each is made at the moment that it is mailed or printed. */
@Injectable()
export class AccountLinks {
  constructor(
    private readonly database: Database,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  /** Gives the full address. It is committed at once, so it works as soon as its mail arrives. */
  async issue(purpose: LinkPurpose, holder?: LinkHolder): Promise<string> {
    const token = newToken();
    const { path, lifetime } = LINKS[purpose];
    const link = { tokenHash: hashToken(token), purpose, expiresAt: this.clock.in(lifetime) };
    await this.database.separately(() =>
      this.database.run(
        db.insertInto('account_links').values({ ...link, userId: holder?.userId, email: holder?.email }),
      ),
    );
    return `${this.config.publicUrl}${path}?token=${token}`;
  }

  /** Uses the link up. Call it in the transaction that acts on it, so that a refusal leaves the link usable. */
  async redeem(token: string, ...purposes: LinkPurpose[]): Promise<LinkHolder> {
    const holder = await this.database.row(
      db
        .deleteFrom('account_links')
        .where('tokenHash', '=', hashToken(token))
        .where('purpose', 'in', purposes)
        .where('expiresAt', '>', this.clock.now())
        .returning(['userId', 'email'])
        // Only the set-up link has no holder, and nobody asks it for one.
        .$narrowType<LinkHolder>(),
    );
    if (!holder) throw deadLink();
    return holder;
  }

  /** Without using the link up. */
  async holderIdOf(token: string): Promise<string> {
    const link = await this.database.row(
      db.selectFrom('account_links').select('userId').where('tokenHash', '=', hashToken(token)),
    );
    if (!link?.userId) throw deadLink();
    return link.userId;
  }

  async voidAll(userId: string): Promise<void> {
    await this.database.run(db.deleteFrom('account_links').where('userId', '=', userId));
  }

  @Sweep({ name: 'account-links.purge', queue: 'housekeeping', everyMinutes: 60 })
  async purge(): Promise<void> {
    await this.database.run(db.deleteFrom('account_links').where('expiresAt', '<=', this.clock.now()));
  }
}
