import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import { omitBy } from 'es-toolkit/object';
import type { Account, LearnerView } from '../../contract/accounts.ts';
import type {
  FamilyChanges,
  Invitations,
  InvitationsBody,
  NewFamilyBody,
  StudentChanges,
} from '../../contract/families.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { changedFields } from '../../platform/edits.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, invalid } from '../../platform/http/problem.ts';
import { StoredAnswers } from '../../platform/idempotency/stored-answers.ts';
import { say } from '../../platform/wording.ts';
import { Learner, type User } from '../accounts/account.entities.ts';
import { Accounts } from '../accounts/accounts.ts';
import { Learners } from '../accounts/learners.ts';
import { Credentials } from '../logins/credentials.ts';
import { Notes } from '../notes/notes.ts';
import { type Actor, hasPowers, mayManage, refuseUnlessMayManage } from '../staff/desk-limits.ts';
import { Staff } from '../staff/staff.ts';
import { db } from '../tables.ts';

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
  add({ language, whatsappConsent, guardian, ...fields }: NewFamilyBody): Promise<Account> {
    return this.database.transaction(async () => {
      const { id: userId } = await this.accounts.create({
        ...fields,
        prefs: { language },
        isPhoneRecorded: Boolean(fields.phone),
      });
      await this.outbox.record('account.invited', { userId });
      return this.accounts.updateProfile(userId, { whatsappConsent, ...(guardian && { guardian }) });
    });
  }

  change(userId: string, { email, language, ...profile }: FamilyChanges, actor: Actor): Promise<Account> {
    return this.database.transaction(async () => {
      const user = await this.accounts.lock(userId);
      const contact = { email: email ?? user.email, phone: profile.phone ?? user.phone };
      if (changedFields<User>(user, contact).length > 0) refuseUnlessMayManage(actor, user);
      if (!contact.email && hasPowers(user)) throw invalid({ email: 'email_required' });
      if (!contact.email && !contact.phone)
        throw invalid({ [email === undefined ? 'phone' : 'email']: 'contact_required' });
      if (contact.email !== user.email) await this.readdress(user, contact.email);
      if (contact.phone !== user.phone) {
        await this.credentials.endLinkLogins(user);
        user.isPhoneRecorded = contact.phone !== '';
      }
      // Staff who leave a family with its phone alone vouch for that number.
      if (!contact.email) user.isPhoneRecorded = true;
      return this.accounts.updateProfile(userId, { ...profile, ...(language && { prefs: { language } }) });
    });
  }

  changeStudent(learnerId: string, changes: StudentChanges, actor: Actor): Promise<LearnerView> {
    const { accountName, email, phone, whatsappConsent, language, guardian, ...own } = changes;
    return this.database.transaction(async () => {
      const { userId } = await this.learners.get(learnerId);
      await this.change(
        userId,
        omitBy(
          { name: accountName, email, phone, whatsappConsent, language, guardian },
          (value) => value === undefined,
        ),
        actor,
      );
      return this.learners.change(learnerId, own);
    });
  }

  /** An account that is already claimed is passed over; an unclaimed one is asked again. */
  invite(userIds: InvitationsBody['userIds'], actor: Actor): Promise<Invitations> {
    const open = db
      .selectFrom('users')
      .select(['id', 'role', 'isTutor'])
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
        secondFactor: null,
        pendingSecret: null,
        name: ANONYMOUS_NAME,
        phone: '',
        isPhoneRecorded: false,
        whatsappConsent: false,
        guardian: null,
        prefs: {},
        role: 'student',
        isTutor: false,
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
