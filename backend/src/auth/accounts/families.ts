import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type { Account, FamilyChanges, InvitationsBody, NewFamilyBody } from '../../contract/accounts.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict } from '../../platform/http/problem.ts';
import { StoredAnswers } from '../../platform/idempotency/stored-answers.ts';
import { Credentials } from '../logins/credentials.ts';
import { Staff } from '../staff/staff.ts';
import { Learner } from './account.entities.ts';
import { Accounts } from './accounts.ts';

const ANONYMOUS_NAME = 'Former student';

/** How a family comes to the school without registering, and how it leaves. */
@Injectable()
export class Families {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly credentials: Credentials,
    private readonly staff: Staff,
    private readonly answers: StoredAnswers,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** For a family that staff enter by hand. It is invited at once. */
  add(fields: NewFamilyBody): Promise<Account> {
    return this.database.transaction(async () => {
      const { id } = await this.accounts.create(fields);
      await this.invite([id]);
      return this.accounts.view(id);
    });
  }

  /** Staff can mend a mistyped address only until the account is claimed, or they could take it over. */
  change(userId: string, { email, ...profile }: FamilyChanges): Promise<Account> {
    return this.database.transaction(async () => {
      const user = await this.accounts.lock(userId);
      if (email && email !== user.email) {
        if (user.passwordHash) throw conflict('account_claimed', 'Only the family can change its address now', 'email');
        await this.credentials.revoke(user);
        // Nobody at the new address has been invited yet.
        Object.assign(user, { email, emailConfirmedAt: null, isContactable: false });
        await this.accounts.save();
        await this.outbox.record('account.changed', { userId, fields: ['email'] });
      }
      return this.accounts.updateProfile(userId, profile);
    });
  }

  /** Gives the number invited. An account that is already claimed is passed over; an unclaimed one is asked again. */
  invite(userIds: InvitationsBody['userIds']): Promise<number> {
    const chosen =
      userIds === 'uninvited'
        ? sql`not is_contactable`
        : sql`id = any(${userIds}) and (password_hash is null or not is_contactable)`;
    return this.database.transaction(async () => {
      const invited = await this.database.rows<{ userId: string }>(sql`
        update users set is_contactable = true where closed_at is null and ${chosen} returning id as "userId"`);
      await this.outbox.recordAll('account.invited', invited);
      return invited.length;
    });
  }

  /** The rows stay, so that rosters and statistics of the past still add up, but they name nobody. */
  close(userId: string): Promise<void> {
    return this.database.transaction(async () => {
      await this.staff.keepAnAdminBesides(userId);
      const user = await this.accounts.lock(userId);
      await this.credentials.revoke(user);
      Object.assign(user, {
        email: `${userId}@closed.invalid`,
        emailConfirmedAt: null,
        name: ANONYMOUS_NAME,
        phone: '',
        prefs: {},
        role: 'student',
        isContactable: false,
        closedAt: this.clock.now(),
      });
      await this.em.nativeUpdate(Learner, { userId }, { name: ANONYMOUS_NAME });
      await this.answers.forget(userId);
      await this.outbox.record('account.closed', { userId });
    });
  }
}
