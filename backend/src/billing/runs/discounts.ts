import { Injectable } from '@nestjs/common';
import { Learners } from '../../auth/accounts/learners.ts';
import type { Discount } from '../../contract/billing.ts';
import { Database } from '../../platform/database/database.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { db } from '../tables.ts';

/** A learner's standing discount, for months that have not been billed. */
@Injectable()
export class Discounts {
  constructor(
    private readonly database: Database,
    private readonly learners: Learners,
    private readonly outbox: Outbox,
  ) {}

  async of(learnerId: string): Promise<Discount> {
    await this.learners.get(learnerId);
    const stored = db.selectFrom('discounts').select(['percent', 'reason']).where('learnerId', '=', learnerId);
    return (await this.database.row(stored)) ?? { percent: 0, reason: '' };
  }

  set(learnerId: string, discount: Discount): Promise<Discount> {
    return this.database.transaction(async () => {
      const { userId } = await this.learners.get(learnerId);
      await this.database.run(
        discount.percent > 0
          ? db
              .insertInto('discounts')
              .values({ learnerId, ...discount })
              .onConflict((same) => same.column('learnerId').doUpdateSet(discount))
          : db.deleteFrom('discounts').where('learnerId', '=', learnerId),
      );
      await this.outbox.record('discount.changed', { userId, learnerId, percent: discount.percent });
      return this.of(learnerId);
    });
  }
}
