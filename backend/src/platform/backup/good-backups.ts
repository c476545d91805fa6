import { Injectable } from '@nestjs/common';
import { Clock } from '../clock.ts';
import { Database } from '../database/database.ts';
import { db } from '../tables.ts';

@Injectable()
export class GoodBackups {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async hasGoodOneSince(since: Date): Promise<boolean> {
    return Boolean(
      await this.database.row(db.selectFrom('good_backups').select('name').where('madeAt', '>=', since).limit(1)),
    );
  }

  async add(name: string): Promise<void> {
    const madeAt = this.clock.now();
    await this.database.run(
      db
        .insertInto('good_backups')
        .values({ name, madeAt })
        .onConflict((same) => same.column('name').doUpdateSet({ madeAt })),
    );
  }
}
