import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import { omitBy } from 'es-toolkit/object';
import type { Account, LearnerView, Prefs } from '../../contract/accounts.ts';
import {
  NO_WAY_TO_REACH,
  type FamilyChanges,
  type Invitations,
  type InvitationsBody,
  type NewFamilyBody,
  type StudentChanges,
} from '../../contract/families.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { changedFields } from '../../platform/edits.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { StoredAnswers } from '../../platform/idempotency/stored-answers.ts';
import { conflict, invalid } from '../../platform/http/problem.ts';
import { say } from '../../platform/wording.ts';
import { Credentials } from '../logins/credentials.ts';
import { Notes } from '../notes/notes.ts';
import { mayManage, refuseUnlessMayManage, type Actor } from '../staff/desk-limits.ts';
import { Staff } from '../staff/staff.ts';
import { db } from '../tables.ts';
import { Learner, type User } from '../accounts/account.entities.ts';
import { Accounts } from '../accounts/accounts.ts';
import { Learners } from '../accounts/learners.ts';

const ANONYMOUS_NAME = 'Former student';

/** How a family comes to the school without registering, and how it leaves. */
@Injectable()
export class Families {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly learners: Learners,
    private readonly notes: Notes,
    private readonly credentials: Credentials,
    private readonly staff: Staff,
    private readonly answers: StoredAnswers,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** For a family that staff enter by hand. It is invited at once. */
  add(fields: NewFamilyBody & { prefs?: Prefs }): Promise<Account> {
    return this.database.transaction(async () => {
      const { id: userId } = await this.accounts.create(fields);
      await this.outbox.record('account.invited', { userId });
      return this.accounts.view(userId);
    });
  }

  change(userId: string, { email, ...profile }: FamilyChanges, actor: Actor): Promise<Account> {
    return this.database.transaction(async () => {
      const user = await this.accounts.lock(userId);
      const contact = { email: email ?? user.email, phone: profile.phone ?? user.phone };
      if (changedFields<User>(user, contact).length > 0) refuseUnlessMayManage(actor, user);
      if (!contact.email && user.role !== 'student') throw invalid({ email: 'email_required' });
      if (!contact.email && !contact.phone)
        throw invalid({ [email === undefined ? 'phone' : 'email']: NO_WAY_TO_REACH });
      if (contact.email !== user.email) await this.readdress(user, contact.email);
      return this.accounts.updateProfile(userId, profile);
    });
  }

  changeStudent(learnerId: string, changes: StudentChanges, actor: Actor): Promise<LearnerView> {
    const { accountName, email, phone, ...own } = changes;
    return this.database.transaction(async () => {
      const { userId } = await this.learners.get(learnerId);
      await this.change(
        userId,
        omitBy({ name: accountName, email, phone }, (value) => value === undefined),
        actor,
      );
      return this.learners.change(learnerId, own);
    });
  }

  /** An account that is already claimed is passed over; an unclaimed one is asked again. */
  invite(userIds: InvitationsBody['userIds'], actor: Actor): Promise<Invitations> {
    const open = db
      .selectFrom('users')
      .select(['id', 'role'])
      .where('isClosed', '=', false)
      .orderBy('id')
      .forNoKeyUpdate();
    return this.database.transaction(async () => {
      const isEveryone = userIds === 'uninvited';
      const chosen = await this.database.rows(
        isEveryone ? open.where('isInvited', '=', false) : open.where('id', '=', anyOf(userIds)),
      );
      if (!isEveryone) for (const account of chosen) refuseUnlessMayManage(actor, account);
      const invited = await this.database.rows(
        db
          .updateTable('users')
          .set({ isInvited: true })
          .where('id', '=', anyOf(chosen.filter((account) => mayManage(actor, account)).map(({ id }) => id)))
          .where((eb) => eb('isInvited', '=', false).or(eb('passwordHash', 'is', null).and('hasAddress', '=', true)))
          .returning(['id', 'hasAddress']),
      );
      await this.outbox.recordAll(
        'account.invited',
        invited.map(({ id }) => ({ userId: id })),
      );
      return { invited: invited.length, mailed: invited.filter(({ hasAddress }) => hasAddress).length };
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
        isInvited: false,
        closedAt: this.clock.now(),
      });
      await this.answers.forget(userId);
      await this.em.nativeUpdate(Learner, { userId }, { name: ANONYMOUS_NAME, searchKey: '', alert: '' });
      await this.notes.eraseFamily(userId);
      await this.outbox.record('account.closed', { userId });
    });
  }

  /** Staff can mend a mistyped address only until the account is claimed, or they could take it over. */
  private async readdress(user: User, email: string): Promise<void> {
    if (user.passwordHash) {
      const sentence = say(
        'Only the family can change its address now',
        '現在只有該家庭可以自行更改電郵地址',
        '现在只有该家庭可以自行更改邮箱地址',
      );
      throw conflict('account_claimed', sentence, 'email');
    }
    await this.credentials.revoke(user);
    // Nobody at a corrected address has been invited yet. A family that had only a phone goes on as it was.
    if (user.email && email) user.isInvited = false;
    Object.assign(user, { email, emailConfirmedAt: null });
    await this.accounts.save();
    await this.outbox.record('account.changed', { userId: user.id, fields: ['email'] });
    if (email && user.isInvited) await this.outbox.record('account.invited', { userId: user.id });
  }
}
