import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type { SetupBody } from '../../contract/accounts.ts';
import { Clock } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { User } from '../accounts/account.entities.ts';
import { AccountLinks, deadLink } from '../logins/account-links.ts';
import { Credentials } from '../logins/credentials.ts';
import { hashChosenPassword, hashPassword } from '../sessions/passwords.ts';
import { Sessions, type Login } from '../sessions/sessions.ts';
import { ROLES_LOCK, Staff } from './staff.ts';

/** How a new school gets its first admin: from the environment, or through a one-time set-up link. */
@Injectable()
export class FirstAdmin {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly staff: Staff,
    private readonly credentials: Credentials,
    private readonly sessions: Sessions,
    private readonly links: AccountLinks,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  /** Gives a set-up link if the school is still without an admin. */
  ensure(): Promise<string | undefined> {
    return this.database.transaction(async () => {
      if (await this.exists()) return undefined;
      const { adminEmail, adminPassword } = this.config;
      if (!adminEmail || !adminPassword) return this.links.issue('setup');
      await this.appoint(adminEmail, 'Admin', await hashPassword(adminPassword));
      return undefined;
    });
  }

  setUp({ token, name, email, password }: SetupBody): Promise<Login> {
    return this.database.transaction(async () => {
      await this.links.redeem(token, 'setup');
      if (await this.exists()) throw deadLink();
      return this.sessions.open(await this.appoint(email, name, await hashChosenPassword(password)));
    });
  }

  private async exists(): Promise<boolean> {
    await this.database.lock(ROLES_LOCK);
    return (await this.em.count(User, { role: 'admin' })) > 0;
  }

  private async appoint(email: string, name: string, passwordHash: string): Promise<string> {
    const user = await this.staff.grant({ email, name, role: 'admin' });
    await this.credentials.revoke(user);
    Object.assign(user, { passwordHash, secondFactor: null, emailConfirmedAt: this.clock.now() });
    return user.id;
  }
}
