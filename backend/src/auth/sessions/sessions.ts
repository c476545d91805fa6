import { Injectable } from '@nestjs/common';
import { partition } from 'es-toolkit/array';
import type { LoginView } from '../../contract/logins.ts';
import { Clock, DAY, HOUR, MINUTE } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { builtOnce } from '../../platform/database/queries.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import type { Caller } from '../../platform/http/routes.ts';
import { log } from '../../platform/logger.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { hashToken, newToken } from '../../platform/tokens.ts';
import { db } from '../tables.ts';
import { deviceOf } from './devices.ts';

export const SESSION_LIFETIME = 30 * DAY;
const FRESH_FOR = 15 * MINUTE;

export interface Login {
  userId: string;
  token: string;
}

export interface OpenSession extends Omit<Caller, 'sessionToken'> {
  lastSeenAt: Date;
  hasSecondFactor: boolean;
}

const callerBySession = builtOnce((tokenHash: string, now: Date) =>
  db
    .selectFrom('login_sessions as s')
    .innerJoin('users as u', 'u.id', 's.userId')
    .innerJoin('learners as l', (join) => join.onRef('l.userId', '=', 'u.id').on((eb) => eb.ref('l.isHolder')))
    .select([
      'u.id as userId',
      'u.role',
      'l.id as learnerId',
      's.tokenHash as sessionHash',
      's.lastSeenAt',
      'u.hasSecondFactor',
    ])
    .where('s.tokenHash', '=', tokenHash)
    .where('s.expiresAt', '>', now),
);

@Injectable()
export class Sessions {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async open(userId: string, by: 'password' | 'link' = 'password'): Promise<Login> {
    const token = newToken();
    const session = {
      tokenHash: hashToken(token),
      userId,
      expiresAt: this.clock.in(SESSION_LIFETIME),
      lastSeenAt: this.clock.now(),
    };
    await this.database.run(
      db.insertInto('login_sessions').values({ ...session, linkUsedAt: by === 'link' ? this.clock.now() : null }),
    );
    return { userId, token };
  }

  async describe({ token }: Login, userAgent: string | undefined): Promise<void> {
    await this.database.run(
      db
        .updateTable('login_sessions')
        .set({ device: deviceOf(userAgent) })
        .where('tokenHash', '=', hashToken(token)),
    );
  }

  /** Only now and then, so that reading does not become writing. */
  async noteUse({ sessionHash, role, lastSeenAt }: OpenSession): Promise<void> {
    if (lastSeenAt > this.clock.in(role === 'student' ? -HOUR : -MINUTE)) return;
    const used = db
      .updateTable('login_sessions')
      .set({ lastSeenAt: this.clock.now() })
      .where('tokenHash', '=', sessionHash);
    // A full disk must not stop people from reading.
    await this.database.run(used).catch((error: unknown) => log.warn({ err: error }, 'use of a login not noted'));
  }

  /** The caller's own first, then the latest used. */
  async list({ userId, sessionHash }: Caller): Promise<LoginView[]> {
    await this.endIdle();
    const rows = await this.database.rows(
      db
        .selectFrom('login_sessions')
        .selectAll()
        .where('userId', '=', userId)
        .where('expiresAt', '>', this.clock.now())
        .orderBy('lastSeenAt', 'desc'),
    );
    const logins = rows.map(({ id, device, tokenHash, expiresAt, lastSeenAt }) => ({
      id,
      device,
      isCurrent: tokenHash === sessionHash,
      createdAt: new Date(expiresAt.getTime() - SESSION_LIFETIME).toISOString(),
      lastSeenAt: lastSeenAt.toISOString(),
    }));
    return partition(logins, ({ isCurrent }) => isCurrent).flat();
  }

  /** All but the caller's own, or one of those. */
  async endOthers({ userId, sessionHash }: Caller, id?: string): Promise<number> {
    return this.database.run(
      db
        .deleteFrom('login_sessions')
        .where((eb) => eb.and({ userId, id }))
        .where('tokenHash', '<>', sessionHash),
    );
  }

  async withToken(token: string): Promise<OpenSession | undefined> {
    const session = await this.database.row(callerBySession(hashToken(token), this.clock.now()));
    if (!session || session.role === 'student') return session;
    const idleBefore = await this.idleBefore();
    if (!idleBefore || session.lastSeenAt >= idleBefore) return session;
    await this.end(session);
    return undefined;
  }

  async isFreshFromLink({ sessionHash }: Caller): Promise<boolean> {
    const fresh = db
      .selectFrom('login_sessions')
      .select('userId')
      .where('tokenHash', '=', sessionHash)
      .where('linkUsedAt', '>', this.clock.in(-FRESH_FOR));
    return (await this.database.row(fresh)) !== undefined;
  }

  async end(caller: Pick<Caller, 'sessionHash'> | undefined): Promise<void> {
    if (caller) await this.database.run(db.deleteFrom('login_sessions').where('tokenHash', '=', caller.sessionHash));
  }

  async endAll(userId: string): Promise<void> {
    await this.database.run(db.deleteFrom('login_sessions').where('userId', '=', userId));
  }

  @Sweep({ name: 'sessions.purge', queue: 'housekeeping', everyMinutes: 60 })
  async purge(): Promise<void> {
    await this.database.run(db.deleteFrom('login_sessions').where('expiresAt', '<=', this.clock.now()));
    await this.endIdle();
  }

  /** A staff login that was last used before this is over. */
  private async idleBefore(): Promise<Date | undefined> {
    const { staffIdleMinutes } = await this.settings.read();
    return staffIdleMinutes ? this.clock.in(-staffIdleMinutes * MINUTE) : undefined;
  }

  private async endIdle(): Promise<void> {
    const idleBefore = await this.idleBefore();
    if (!idleBefore) return;
    await this.database.run(
      db
        .deleteFrom('login_sessions')
        .where('userId', 'in', db.selectFrom('users').select('id').where('role', '<>', 'student'))
        .where('lastSeenAt', '<', idleBefore),
    );
  }
}
