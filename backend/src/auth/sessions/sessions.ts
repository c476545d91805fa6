import { Injectable } from '@nestjs/common';
import { Clock, DAY, MINUTE } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { builtOnce } from '../../platform/database/queries.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import type { Caller } from '../../platform/http/routes.ts';
import { hashToken, newToken } from '../../platform/tokens.ts';
import { db } from '../tables.ts';

export const SESSION_LIFETIME = 30 * DAY;
const FRESH_FOR = 15 * MINUTE;

export interface Login {
  userId: string;
  token: string;
}

const callerBySession = builtOnce((tokenHash: string, now: Date) =>
  db
    .selectFrom('login_sessions as s')
    .innerJoin('users as u', 'u.id', 's.userId')
    .innerJoin('learners as l', (join) => join.onRef('l.userId', '=', 'u.id').on((eb) => eb.ref('l.isHolder')))
    .select(['u.id as userId', 'u.role', 'l.id as learnerId', 's.tokenHash as sessionHash'])
    .where('s.tokenHash', '=', tokenHash)
    .where('s.expiresAt', '>', now),
);

@Injectable()
export class Sessions {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async open(userId: string, by: 'password' | 'link' = 'password'): Promise<Login> {
    const token = newToken();
    const session = { tokenHash: hashToken(token), userId, expiresAt: this.clock.in(SESSION_LIFETIME) };
    await this.database.run(
      db.insertInto('login_sessions').values({ ...session, linkUsedAt: by === 'link' ? this.clock.now() : null }),
    );
    return { userId, token };
  }

  callerWith(token: string): Promise<Caller | undefined> {
    return this.database.row(callerBySession(hashToken(token), this.clock.now()));
  }

  async isFreshFromLink({ sessionHash }: Caller): Promise<boolean> {
    const fresh = db
      .selectFrom('login_sessions')
      .select('userId')
      .where('tokenHash', '=', sessionHash)
      .where('linkUsedAt', '>', this.clock.in(-FRESH_FOR));
    return (await this.database.row(fresh)) !== undefined;
  }

  async end(caller: Caller | undefined): Promise<void> {
    if (caller) await this.database.run(db.deleteFrom('login_sessions').where('tokenHash', '=', caller.sessionHash));
  }

  async endAll(userId: string): Promise<void> {
    await this.database.run(db.deleteFrom('login_sessions').where('userId', '=', userId));
  }

  @Sweep({ name: 'sessions.purge', queue: 'housekeeping', everyMinutes: 60 })
  async purge(): Promise<void> {
    await this.database.run(db.deleteFrom('login_sessions').where('expiresAt', '<=', this.clock.now()));
  }
}
