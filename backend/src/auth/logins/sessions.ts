import { Injectable } from '@nestjs/common';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import type { Caller } from '../../platform/http/routes.ts';
import { hashToken, newToken } from '../../platform/tokens.ts';

export const SESSION_LIFETIME = 30 * DAY;

export interface Login {
  userId: string;
  token: string;
}

@Injectable()
export class Sessions {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async open(userId: string): Promise<Login> {
    const token = newToken();
    await this.database.run(sql`
      insert into login_sessions (token_hash, user_id, expires_at)
      values (${hashToken(token)}, ${userId}, ${this.clock.in(SESSION_LIFETIME)})`);
    return { userId, token };
  }

  callerWith(token: string): Promise<Caller | undefined> {
    return this.database.row<Caller>(sql`
      select u.id as "userId", u.role, l.id as "learnerId", s.token_hash as "sessionHash"
      from login_sessions s
      join users u on u.id = s.user_id
      join learners l on l.user_id = u.id and l.is_holder
      where s.token_hash = ${hashToken(token)} and s.expires_at > ${this.clock.now()}`);
  }

  async end(caller: Caller | undefined): Promise<void> {
    if (caller) await this.database.run(sql`delete from login_sessions where token_hash = ${caller.sessionHash}`);
  }

  async endAll(userId: string): Promise<void> {
    await this.database.run(sql`delete from login_sessions where user_id = ${userId}`);
  }

  @Sweep({ name: 'sessions.purge', queue: 'housekeeping', everyMinutes: 60 })
  async purge(): Promise<void> {
    await this.database.run(sql`delete from login_sessions where expires_at <= ${this.clock.now()}`);
  }
}
