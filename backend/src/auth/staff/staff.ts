import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type { StaffBody, StaffMember } from '../../contract/accounts.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import { Database } from '../../platform/database/database.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { notFound, refusal } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { User } from '../accounts/account.entities.ts';
import { Accounts, type NewUser } from '../accounts/accounts.ts';
import { AccountLinks } from '../logins/account-links.ts';
import { Credentials } from '../logins/credentials.ts';
import { SecondFactors } from '../logins/second-factors.ts';
import { db } from '../tables.ts';

const MEMBERS = db
  .selectFrom('users')
  .select(['id', 'name', 'email', 'role', 'hasPassword', 'hasSecondFactor'])
  .where('role', '<>', 'student');

/** Held while roles change, so that two admins cannot remove each other at once. */
export const ROLES_LOCK = 'roles';

@Injectable()
export class Staff {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly credentials: Credentials,
    private readonly links: AccountLinks,
    private readonly factors: SecondFactors,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
  ) {}

  list(paging: PageQuery): Promise<List<StaffMember>> {
    return this.database.page(MEMBERS.orderBy('role').orderBy('email'), paging);
  }

  /** Gives the role and has a link mailed. */
  invite(body: StaffBody): Promise<StaffMember> {
    return this.database.transaction(async () => {
      const { id } = await this.grant(body);
      await this.outbox.record('staff.invited', { userId: id, role: body.role });
      return this.database.one(MEMBERS.where('id', '=', id));
    });
  }

  /** Gives the role and a one-time link for setting a password, for an operator to hand over. */
  async grantWithLink(body: StaffBody): Promise<string> {
    const { id, email } = await this.grant(body);
    return this.links.issue('claim', { userId: id, email });
  }

  /** For an operator, when nobody who can log in is left to help. Nothing for an address without a role. */
  async rescue(email: string): Promise<string | undefined> {
    const member = await this.database.row(MEMBERS.where('email', '=', email));
    if (!member) return undefined;
    await this.database.transaction(async () => {
      await this.factors.remove(member.id);
      await this.credentials.revoke(await this.accounts.lock(member.id));
    });
    return this.links.issue('claim', { userId: member.id, email });
  }

  grant({ email, name, role }: StaffBody): Promise<User> {
    return this.database.transaction(async () => {
      await this.database.lock(ROLES_LOCK);
      const existing = await this.em.findOne(User, { email });
      if (existing && role !== 'admin') await this.keepAnAdminBesides(existing.id);
      const user = existing
        ? await this.accounts.lock(existing.id)
        : await this.accounts.create({ email, name: name ?? email.slice(0, email.indexOf('@')) });
      if (user.role !== role) await this.prepareForPowers(user);
      Object.assign(user, { role, isInvited: true });
      await this.outbox.record('staff.role_changed', { userId: user.id, role });
      const { notificationEmail } = await this.settings.read();
      if (role === 'admin' && !notificationEmail) await this.settings.change({ notificationEmail: email });
      return user;
    });
  }

  /** Makes the account with this address a tutor's, and gives its id. It may be a parent's as well. */
  async admitTutor({ email, ...fields }: NewUser & { email: string }): Promise<string> {
    await this.database.lock(ROLES_LOCK);
    const existing = await this.em.findOne(User, { email });
    const user = existing ? await this.accounts.lock(existing.id) : await this.accounts.create({ email, ...fields });
    if (!user.isTutor) await this.prepareForPowers(user);
    Object.assign(user, { isTutor: true, isInvited: true });
    return user.id;
  }

  async releaseTutor(userId: string): Promise<void> {
    await this.em.nativeUpdate(User, userId, { isTutor: false });
  }

  /** The account stays, as a student's. */
  remove(userId: string): Promise<void> {
    return this.database.transaction(async () => {
      await this.keepAnAdminBesides(userId);
      const user = await this.accounts.lock(userId);
      if (user.role === 'student') throw notFound('Staff member');
      user.role = 'student';
      await this.outbox.record('staff.role_changed', { userId, role: user.role });
    });
  }

  /** An admin who was invited and has not set a password yet may never do so, and so does not count. */
  async keepAnAdminBesides(userId: string): Promise<void> {
    await this.database.lock(ROLES_LOCK);
    const admins = await this.em.find(User, { role: 'admin' }, { refresh: true });
    const isAdmin = admins.some(({ id }) => id === userId);
    if (isAdmin && !admins.some(({ id, passwordHash }) => id !== userId && passwordHash)) throw refusal('last_admin');
  }

  /** Ends the ways in that do not prove who holds the account. */
  private async prepareForPowers(user: User): Promise<void> {
    await this.credentials.endLinkLogins(user);
    await this.credentials.revokeUnlessConfirmed(user);
  }
}
