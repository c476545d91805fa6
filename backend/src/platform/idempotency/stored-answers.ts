import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import pLimit, { type LimitFunction } from 'p-limit';
import { Clock, HOUR } from '../clock.ts';
import { Config } from '../config.ts';
import { Database } from '../database/database.ts';
import { Sweep } from '../events/handlers.ts';
import type { Caller } from '../http/routes.ts';
import { StoredAnswer } from './stored-answer.entity.ts';

/** With the hourly purge, no answer is kept longer than a day. */
const LIFETIME = 23 * HOUR;

export interface Answer {
  status: number;
  /** JSON. */
  body: string;
}

/** The answers to requests that may be sent again. */
@Injectable()
export class StoredAnswers {
  /** Work may need a second connection, as a rate limit does, so these transactions leave half of the pool free. */
  private readonly inTurn: LimitFunction;

  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly clock: Clock,
    config: Config,
  ) {
    this.inTurn = pLimit(Math.floor(config.databasePoolSize / 2));
  }

  /** Gives the answer stored under this fingerprint, or else does the work and commits a success with its answer. */
  once(fingerprint: string, caller: Caller | undefined, work: () => Promise<Answer>): Promise<Answer> {
    return this.inTurn(() =>
      this.database.transaction(async () => {
        await this.database.lock(`answer ${fingerprint}`);
        const stored = await this.em.findOne(StoredAnswer, fingerprint);
        if (stored) return stored;
        const answer = await work();
        if (answer.status >= 300) return answer;
        const userId = caller?.role === 'student' ? caller.userId : null;
        await this.em.insert(StoredAnswer, { ...answer, fingerprint, userId, expiresAt: this.clock.in(LIFETIME) });
        return answer;
      }),
    );
  }

  /** An answer to staff may name any family, so those go as well. */
  async forget(userId: string): Promise<void> {
    await this.em.nativeDelete(StoredAnswer, { $or: [{ userId }, { userId: null }] });
  }

  @Sweep({ name: 'stored-answers.purge', queue: 'housekeeping', everyMinutes: 60 })
  async purge(): Promise<void> {
    await this.em.nativeDelete(StoredAnswer, { expiresAt: { $lte: this.clock.now() } });
  }
}
