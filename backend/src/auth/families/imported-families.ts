import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import { chunk } from 'es-toolkit/array';
import type { AgeBand } from '../../contract/tracks.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { searchKey } from '../../platform/names.ts';
import { Credentials } from '../logins/credentials.ts';
import { db, ROWS_PER_INSERT } from '../tables.ts';
import { Accounts } from '../accounts/accounts.ts';

declare module '../../platform/events/events.ts' {
  interface EventPayloads {
    'account.imported': { userId: string };
    /** An import gave records to an unconfirmed account, which must now be invited and claimed. */
    'account.voided': { userId: string };
    'learner.imported': { userId: string; learnerId: string };
  }
}

export interface NewFamily {
  id: string;
  email: string;
  name: string;
  phone: string;
  whatsappConsent: boolean;
}

export interface NewLearner {
  id: string;
  userId: string;
  name: string;
  ageBand: AgeBand;
  isHolder: boolean;
}

/** Stores many checked families at once, inside the caller's transaction. Nobody is told. */
@Injectable()
export class ImportedFamilies {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly credentials: Credentials,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async lock(userIds: string[]): Promise<void> {
    const ids = db.selectFrom('users').select('id').where('id', '=', anyOf(userIds));
    await this.database.run(ids.orderBy('id').forNoKeyUpdate());
    await this.database.run(
      db.selectFrom('learners').select('id').where('userId', 'in', ids).orderBy('id').forNoKeyUpdate(),
    );
  }

  /** Each needs a holder among the learners that follow. */
  async addFamilies(families: NewFamily[]): Promise<void> {
    const createdAt = this.clock.now();
    const rows = families.map(({ id, email, name, phone, whatsappConsent }) => ({
      id,
      email,
      name,
      phone,
      whatsappConsent,
      isPhoneRecorded: phone !== '',
      searchKey: searchKey(name),
      isInvited: false,
      createdAt,
    }));
    for (const some of chunk(rows, ROWS_PER_INSERT)) await this.database.run(db.insertInto('users').values(some));
    await this.outbox.recordAll(
      'account.imported',
      families.map(({ id }) => ({ userId: id })),
    );
    await this.outbox.recordAll(
      'account.consent_changed',
      families
        .filter(({ whatsappConsent }) => whatsappConsent)
        .map(({ id }) => ({ userId: id, isGiven: true, isGuardian: false })),
    );
  }

  async addLearners(learners: NewLearner[]): Promise<void> {
    const createdAt = this.clock.now();
    const rows = learners.map(({ id, userId, name, ageBand, isHolder }) => ({
      id,
      userId,
      name,
      ageBand,
      isHolder,
      searchKey: searchKey(name),
      createdAt,
    }));
    for (const some of chunk(rows, ROWS_PER_INSERT)) await this.database.run(db.insertInto('learners').values(some));
    await this.outbox.recordAll(
      'learner.imported',
      learners.map(({ id, userId }) => ({ userId, learnerId: id })),
    );
  }

  /** Anyone could have registered these addresses, so the accounts wait for an invitation like new ones. */
  async voidUnconfirmed(userIds: string[]): Promise<void> {
    for (const userId of userIds) {
      const user = await this.accounts.lock(userId);
      await this.credentials.revokeUnlessConfirmed(user);
      user.isInvited = false;
      await this.outbox.record('account.voided', { userId });
      // Or every later statement would look through all of them for changes.
      this.em.clear();
    }
  }
}
