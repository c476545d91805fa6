import { Injectable } from '@nestjs/common';
import type { ImportProgress } from '../contract/imports.ts';
import { Clock, DAY } from '../platform/clock.ts';
import { Database } from '../platform/database/database.ts';
import { sql } from '../platform/database/sql.ts';

export type ReportProgress = (stage: ImportProgress['stage'], done?: number, total?: number) => Promise<void>;

@Injectable()
export class Progress {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** An id that is not running reads as waiting, since the question can overtake the upload. */
  async read(id: string): Promise<ImportProgress> {
    const running = await this.database.row<ImportProgress>(
      sql`select stage, done, total from running_imports where id = ${id}`,
    );
    return running ?? { stage: 'waiting', done: 0, total: 0 };
  }

  /** Without an id nobody is watching, and nothing is written. */
  async during<Result>(id: string | undefined, work: (report: ReportProgress) => Promise<Result>): Promise<Result> {
    if (!id) return work(async () => {});
    try {
      return await work((stage, done = 0, total = 0) => this.write(id, { stage, done, total }));
    } finally {
      // Also what a crashed process left behind.
      await this.database.run(sql`delete from running_imports where id = ${id} or started_at < ${this.clock.in(-DAY)}`);
    }
  }

  private async write(id: string, { stage, done, total }: ImportProgress): Promise<void> {
    await this.database.separately(() =>
      this.database.run(sql`
        insert into running_imports (id, stage, done, total, started_at) values (${id}, ${stage}, ${done}, ${total}, ${this.clock.now()})
        on conflict (id) do update set stage = excluded.stage, done = excluded.done, total = excluded.total`),
    );
  }
}
