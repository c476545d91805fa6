import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type { AgeBand } from '../../contract/tracks.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { Credentials } from '../logins/credentials.ts';
import { Accounts } from './accounts.ts';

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

  async lock(emails: string[]): Promise<void> {
    const ids = sql`select id from users where email = any(${emails})`;
    await this.database.run(sql`${ids} order by id for no key update`);
    await this.database.run(sql`select from learners where user_id in (${ids}) order by id for no key update`);
  }

  /** Each needs a holder among the learners that follow. */
  async addFamilies(families: NewFamily[]): Promise<void> {
    const added = await this.database.rows<{ userId: string }>(sql`
      insert into users (id, email, name, phone, is_contactable, created_at)
      select id, email, name, phone, false, ${this.clock.now()}
      from jsonb_to_recordset(${JSON.stringify(families)}) as family (id uuid, email text, name text, phone text)
      returning id as "userId"`);
    await this.outbox.recordAll('account.imported', added);
  }

  async addLearners(learners: NewLearner[]): Promise<void> {
    const added = await this.database.rows<{ userId: string; learnerId: string }>(sql`
      insert into learners (id, user_id, name, age_band, is_holder, created_at)
      select id, "userId", name, "ageBand", "isHolder", ${this.clock.now()}
      from jsonb_to_recordset(${JSON.stringify(learners)})
        as learner (id uuid, "userId" uuid, name text, "ageBand" text, "isHolder" boolean)
      returning user_id as "userId", id as "learnerId"`);
    await this.outbox.recordAll('learner.imported', added);
  }

  /** Anyone could have registered these addresses, so the accounts wait for an invitation like new ones. */
  async voidUnconfirmed(userIds: string[]): Promise<void> {
    for (const userId of userIds) {
      const user = await this.accounts.lock(userId);
      await this.credentials.revokeUnlessConfirmed(user);
      user.isContactable = false;
      await this.outbox.record('account.voided', { userId });
      // Or every later statement would look through all of them for changes.
      this.em.clear();
    }
  }
}
