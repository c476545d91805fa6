import { Injectable } from '@nestjs/common';
import { Clock, DAY, HOUR, MINUTE } from '../clock.ts';
import { Database } from '../database/database.ts';
import { Sweep } from '../events/handlers.ts';
import { Problem } from '../http/problem.ts';
import { db } from '../tables.ts';
import { hashToken } from '../tokens.ts';

/** Limits by network address are generous, because a whole school may share one. The tight ones are per person. */
const RULES = {
  failedLoginsByEmailAndAddress: { hits: 10, window: 15 * MINUTE },
  failedLoginsByEmail: { hits: 100, window: HOUR },
  failedLoginsByAddress: { hits: 1000, window: 15 * MINUTE },
  wrongPasswordsByAccount: { hits: 10, window: 15 * MINUTE },
  wrongCodesByAccount: { hits: 10, window: 15 * MINUTE },
  wrongCodesByAccountDaily: { hits: 30, window: DAY },
  registrationsByAddress: { hits: 1000, window: HOUR },
  linkMailsByEmail: { hits: 5, window: HOUR },
  linkMailsByAddress: { hits: 200, window: HOUR },
  mailRetriesByAccount: { hits: 20, window: HOUR },
  applicationsByEmail: { hits: 5, window: DAY },
  applicationsByAddress: { hits: 60, window: HOUR },
} as const;

/** For each rule, who is being counted. */
export type Counted = Partial<Record<keyof typeof RULES, string>>;

/** Hashed, so that the table holds no addresses. */
function keyOf(rule: string, subject: string): string {
  return hashToken(`${rule} ${subject}`);
}

/** Fixed windows in PostgreSQL, so that they hold across replicas and while Redis is down. */
@Injectable()
export class RateLimits {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /**
   * Counts an attempt under each rule in turn, and refuses with 429 at the first that is used up. Put the narrowest
   * rule first, so that someone who is already refused does not use up what they share.
   * The count stands even if the open transaction is rolled back.
   */
  async count(counted: Counted): Promise<void> {
    const now = this.clock.now();
    for (const [rule, subject] of Object.entries(counted)) {
      const allowed = RULES[rule as keyof Counted];
      const { hits, endsAt } = await this.database.separately(() => this.hit(keyOf(rule, subject), allowed.window));
      if (hits > allowed.hits) {
        const retryAfterSeconds = Math.ceil((endsAt.getTime() - now.getTime()) / 1000);
        throw new Problem(429, 'rate_limited', 'rate_limited', { retryAfterSeconds });
      }
    }
  }

  /** Takes back an attempt that succeeded. Counting first keeps parallel guesses within the limit. */
  async forgive(counted: Counted): Promise<void> {
    for (const [rule, subject] of Object.entries(counted)) {
      const window = db.updateTable('rate_limits').where('key', '=', keyOf(rule, subject)).where('hits', '>', 0);
      await this.database.separately(() => this.database.run(window.set((eb) => ({ hits: eb('hits', '-', 1) }))));
    }
  }

  async startAfresh(counted: Counted): Promise<void> {
    const keys = Object.entries(counted).map(([rule, subject]) => keyOf(rule, subject));
    await this.database.run(db.deleteFrom('rate_limits').where('key', 'in', keys));
  }

  @Sweep({ name: 'rate-limits.purge', queue: 'housekeeping', everyMinutes: 60 })
  async purge(): Promise<void> {
    await this.database.run(db.deleteFrom('rate_limits').where('endsAt', '<=', this.clock.now()));
  }

  private async hit(key: string, window: number): Promise<{ hits: number; endsAt: Date }> {
    // A window that ends too far ahead was opened while the clock was fast.
    await this.database.run(
      db
        .deleteFrom('rate_limits')
        .where('key', '=', key)
        .where((eb) => eb('endsAt', '<=', this.clock.now()).or('endsAt', '>', this.clock.in(window + MINUTE))),
    );
    return this.database.one(
      db
        .insertInto('rate_limits')
        .values({ key, hits: 1, endsAt: this.clock.in(window) })
        .onConflict((row) => row.column('key').doUpdateSet((eb) => ({ hits: eb('rate_limits.hits', '+', 1) })))
        .returning(['hits', 'endsAt']),
    );
  }
}
