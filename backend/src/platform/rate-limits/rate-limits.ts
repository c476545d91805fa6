import { Injectable } from '@nestjs/common';
import { Clock, DAY, HOUR, MINUTE } from '../clock.ts';
import { Database } from '../database/database.ts';
import { sql } from '../database/sql.ts';
import { Sweep } from '../events/handlers.ts';
import { Problem } from '../http/problem.ts';
import { hashToken } from '../tokens.ts';

/** Limits by network address are generous, because a whole school may share one. The tight ones are per person. */
const RULES = {
  failedLoginsByEmailAndAddress: { hits: 10, window: 15 * MINUTE },
  failedLoginsByEmail: { hits: 100, window: HOUR },
  failedLoginsByAddress: { hits: 1000, window: 15 * MINUTE },
  wrongPasswordsByAccount: { hits: 10, window: 15 * MINUTE },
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
      const { hits, endsAt } = await this.database.separately(() =>
        this.database.one<{ hits: number; endsAt: Date }>(sql`
        insert into rate_limits as r (key, hits, ends_at) values (${keyOf(rule, subject)}, 1, ${this.clock.in(allowed.window)})
        on conflict (key) do update set
          hits = case when r.ends_at <= ${now} then 1 else r.hits + 1 end,
          ends_at = case when r.ends_at <= ${now} then excluded.ends_at else r.ends_at end
        returning hits, ends_at as "endsAt"`),
      );
      if (hits > allowed.hits) {
        const retryAfterSeconds = Math.ceil((endsAt.getTime() - now.getTime()) / 1000);
        throw new Problem(429, 'rate_limited', 'rate_limited', { retryAfterSeconds });
      }
    }
  }

  /** Takes back an attempt that succeeded. Counting first keeps parallel guesses within the limit. */
  async forgive(counted: Counted): Promise<void> {
    for (const [rule, subject] of Object.entries(counted)) {
      await this.database.separately(() =>
        this.database.run(sql`update rate_limits set hits = hits - 1 where key = ${keyOf(rule, subject)} and hits > 0`),
      );
    }
  }

  @Sweep({ name: 'rate-limits.purge', queue: 'housekeeping', everyMinutes: 60 })
  async purge(): Promise<void> {
    await this.database.run(sql`delete from rate_limits where ends_at <= ${this.clock.now()}`);
  }
}
