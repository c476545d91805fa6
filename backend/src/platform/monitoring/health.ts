import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Database } from '../database/database.ts';
import { Queues } from '../queues/queues.ts';
import { within } from '../within.ts';

export const CHECK_TIMEOUT_MS = 3000;
const DISK_FULL = '53100';

@Injectable()
export class Health {
  constructor(
    private readonly database: Database,
    private readonly queues: Queues,
  ) {}

  /** The database is all that a booking needs, but a standby that only reads will not do, nor will a full disk. */
  canTakeBookings(): Promise<boolean> {
    const writable = this.database.row(sql`select where current_setting('transaction_read_only') = 'off'`);
    return within(CHECK_TIMEOUT_MS, Promise.all([writable, this.isDiskFull()])).then(
      ([isWritable, isFull]) => Boolean(isWritable) && !isFull,
      () => false,
    );
  }

  async canRunJobs(): Promise<boolean> {
    const checks = await Promise.all([this.canTakeBookings(), this.queues.areReachable()]);
    return checks.every(Boolean);
  }

  /**
   * Makes PostgreSQL write a small temporary file, which works on another machine's disk too and needs no privilege.
   * A trial row would not tell, as it may fit into a page that exists.
   */
  isDiskFull(): Promise<boolean> {
    return this.database.pool.query(`set local work_mem = '64kB'; select count(*) from generate_series(1, 5000)`).then(
      () => false,
      ({ code }: { code?: string }) => code === DISK_FULL,
    );
  }
}
