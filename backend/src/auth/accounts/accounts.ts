import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type { Account, ProfileBody, RegisterBody } from '../../contract/accounts.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { changedFields } from '../../platform/database/edits.ts';
import { violates } from '../../platform/database/errors.ts';
import { sql } from '../../platform/database/sql.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { found, refusal } from '../../platform/http/problem.ts';
import { RateLimits } from '../../platform/rate-limits/rate-limits.ts';
import { hashChosenPassword } from '../logins/passwords.ts';
import { Sessions, type Login } from '../logins/sessions.ts';
import { Learner, User } from './account.entities.ts';

export type NewUser = Pick<User, 'name' | 'email'> & Partial<Omit<User, 'id' | 'createdAt'>>;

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
    await this.database.run(sql`select from users where id = ${userId} for no key update`);
    return found(await this.em.findOne(User, { id: userId, closedAt: null }, { refresh: true }), 'Account');
  }

  async view(userId: string): Promise<Account> {
    const account = await this.database.row<Account>(sql`
      select u.id, u.name, u.email, u.phone, u.role, u.prefs, u.pending_email as "pendingEmail",
        u.email_confirmed_at is not null as "isEmailConfirmed",
        (
          select json_agg(
            json_build_object('id', l.id, 'name', l.name, 'ageBand', l.age_band, 'isHolder', l.is_holder)
            order by l.is_holder desc, l.created_at, l.name
          )
          from learners l where l.user_id = u.id
        ) as learners
      from users u where u.id = ${userId}`);
    return found(account, 'Account');
  }

  updateProfile(userId: string, { prefs, ...profile }: ProfileBody): Promise<Account> {
    return this.database.transaction(async () => {
      const user = await this.lock(userId);
      const changes = { ...profile, prefs: { ...user.prefs, ...prefs } };
      const fields = changedFields<User>(user, changes);
      Object.assign(user, changes);
      await this.em.nativeUpdate(Learner, { userId, isHolder: true }, { name: user.name });
      if (fields.length > 0) await this.outbox.record('account.changed', { userId, fields });
      return this.view(userId);
    });
  }
}
