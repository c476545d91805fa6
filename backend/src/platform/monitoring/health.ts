import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.ts';
import { sql } from '../database/sql.ts';
import { Queues } from '../queues/queues.ts';
import { within } from '../within.ts';

export const CHECK_TIMEOUT_MS = 3000;

@Injectable()
export class Health {
  constructor(
    private readonly database: Database,
    private readonly queues: Queues,
  ) {}

  /** The database is all that a booking needs, but a standby that only reads will not do. */
  canTakeBookings(): Promise<boolean> {
    const state = this.database.row(sql`select where current_setting('transaction_read_only') = 'off'`);
    return within(CHECK_TIMEOUT_MS, state).then(Boolean, () => false);
  }

  async canRunJobs(): Promise<boolean> {
    const checks = await Promise.all([this.canTakeBookings(), this.queues.areReachable()]);
    return checks.every(Boolean);
  }
}
