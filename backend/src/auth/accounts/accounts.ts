import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import { differenceWith } from 'es-toolkit/array';
import { isEqual } from 'es-toolkit/predicate';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { Account, ProfileBody, RegisterBody } from '../../contract/accounts.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { violates } from '../../platform/database/errors.ts';
import { changedFields } from '../../platform/edits.ts';
import type { EventPayloads } from '../../platform/events/events.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { found, invalid, refusal } from '../../platform/http/problem.ts';
import { RateLimits } from '../../platform/rate-limits/rate-limits.ts';
import { hashChosenPassword } from '../sessions/passwords.ts';
import { Sessions, type Login } from '../sessions/sessions.ts';
import { db } from '../tables.ts';
import { Learner, User } from './account.entities.ts';

export type NewUser = Pick<User, 'name'> &
  Partial<Pick<User, 'email' | 'phone' | 'isPhoneRecorded' | 'role' | 'prefs' | 'passwordHash' | 'emailConfirmedAt'>>;

const ACCOUNTS = db
  .selectFrom('users')
  .select([
    'id',
    'name',
    'email',
    'phone',
    'role',
    'isTutor',
    'prefs',
    'pendingEmail',
    'hasPassword',
    'hasSecondFactor',
    'whatsappConsent',
    'guardian',
  ])
  .select((eb) => [
    eb('emailConfirmedAt', 'is not', null).$castTo<boolean>().as('isEmailConfirmed'),
    jsonArrayFrom(
      eb
        .selectFrom('learners as l')
        .select(['l.id', 'l.name', 'l.ageBand', 'l.isHolder'])
        .whereRef('l.userId', '=', 'users.id')
        .orderBy('l.isHolder', 'desc')
        .orderBy('l.createdAt')
        .orderBy('l.name'),
    ).as('learners'),
  ]);

function consentsOf({ id: userId, whatsappConsent, guardian }: User): EventPayloads['account.consent_changed'][] {
  return [
    { userId, isGuardian: false, isGiven: whatsappConsent },
    { userId, isGuardian: true, isGiven: guardian?.whatsappConsent ?? false },
  ];
}

@Injectable()
export class Accounts {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly sessions: Sessions,
    private readonly limits: RateLimits,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async register({ password, ...profile }: RegisterBody, address: string): Promise<Login> {
    await this.limits.count({ registrationsByAddress: address });
    const passwordHash = await hashChosenPassword(password);
    return this.database.transaction(async () => {
      const user = await this.create({ ...profile, passwordHash });
      await this.outbox.record('account.registered', { userId: user.id });
      return this.sessions.open(user.id);
    });
  }

  /** Makes the account and its holder's own learner. */
  create(fields: NewUser): Promise<User> {
    return this.database.transaction(async () => {
      const createdAt = this.clock.now();
      const user = this.em.create(User, { ...fields, createdAt });
      await this.save();
      this.em.create(Learner, { userId: user.id, name: user.name, isHolder: true, createdAt });
      return user;
    });
  }

  /** Flushes a new or changed address. Only the database can tell for certain that it is free. */
  async save(): Promise<void> {
    await this.em.flush().catch((error: unknown) => {
      throw violates(error, 'users_email_unique') ? refusal('email_taken', undefined, 'email') : error;
    });
  }

  async lock(userId: string): Promise<User> {
    // Not the ORM's FOR UPDATE, which would also hold up every insert that refers to the account.
    await this.database.run(db.selectFrom('users').select('id').where('id', '=', userId).forNoKeyUpdate());
    return found(await this.em.findOne(User, { id: userId, closedAt: null }, { refresh: true }), 'Account');
  }

  async view(userId: string): Promise<Account> {
    const account = await this.database.row(ACCOUNTS.where('id', '=', userId));
    return found(account, 'Account');
  }

  /** A number that the family gives itself gets no login link. */
  updateOwnProfile(userId: string, changes: ProfileBody): Promise<Account> {
    return this.database.transaction(async () => {
      const user = await this.lock(userId);
      if (changes.phone && changes.phone !== user.phone) {
        if (!user.email) throw refusal('phone_is_login', undefined, 'phone');
        user.isPhoneRecorded = false;
      }
      return this.updateProfile(userId, changes);
    });
  }

  updateProfile(userId: string, { prefs, whatsappConsent, ...profile }: ProfileBody): Promise<Account> {
    return this.database.transaction(async () => {
      const user = await this.lock(userId);
      const before = consentsOf(user);
      const changes = { ...profile, prefs: { ...user.prefs, ...prefs } };
      const fields = changedFields<User>(user, changes);
      Object.assign(user, changes);
      if (whatsappConsent && !user.phone) throw invalid({ phone: 'phone_required' });
      user.whatsappConsent = (whatsappConsent ?? user.whatsappConsent) && user.phone !== '';
      if (fields.includes('name')) (await this.em.findOneOrFail(Learner, { userId, isHolder: true })).name = user.name;
      if (fields.length > 0) await this.outbox.record('account.changed', { userId, fields });
      await this.outbox.recordAll('account.consent_changed', differenceWith(consentsOf(user), before, isEqual));
      return this.view(userId);
    });
  }
}
