import { Injectable } from '@nestjs/common';
import { Clock, DAY } from '../clock.ts';
import { Database } from '../database/database.ts';
import { db } from '../tables.ts';

export interface ProgressReport<Stage extends string> {
  stage: Stage | 'waiting';
  done: number;
  total: number;
}

export type ReportProgress<Stage extends string> = (stage: Stage, done?: number, total?: number) => Promise<void>;

/** How far a long staff action has come, under an id that its caller chose. */
@Injectable()
export class Progress {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** An id that is not running in one of these stages reads as waiting, since the question can overtake the action. */
  async read<Stage extends string>(id: string, stages: readonly Stage[]): Promise<ProgressReport<Stage>> {
    const running = await this.database.row(
      db.selectFrom('running_actions').select(['stage', 'done', 'total']).where('id', '=', id),
    );
    const stage = stages.find((each) => each === running?.stage);
    return running && stage ? { ...running, stage } : { stage: 'waiting', done: 0, total: 0 };
  }

  /** Without an id nobody is watching, and nothing is written. Reports are seen at once, outside any open transaction. */
  async during<Result>(
    id: string | undefined,
    work: (report: ReportProgress<string>) => Promise<Result>,
  ): Promise<Result> {
    if (!id) return work(async () => {});
    try {
      return await work((stage, done = 0, total = 0) => this.write(id, { stage, done, total }));
    } finally {
      // Also what a crashed process left behind.
      const finished = db
        .deleteFrom('running_actions')
        .where((eb) => eb('id', '=', id).or('startedAt', '<', this.clock.in(-DAY)));
      await this.database.separately(() => this.database.run(finished));
    }
  }

  private async write(id: string, report: ProgressReport<string>): Promise<void> {
    const upsert = db
      .insertInto('running_actions')
      .values({ id, ...report, startedAt: this.clock.now() })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(report));
    await this.database.separately(() => this.database.run(upsert));
  }
}
