import type { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';

/** A dry run does the real work and takes it back, so that a preview can differ from the action in nothing. */
export function rehearsable<Result>(
  database: Database,
  dryRun: boolean | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  return database.transaction(async () => {
    if (!dryRun) return work();
    await database.run(sql`savepoint rehearsal`);
    const result = await work();
    await database.run(sql`rollback to savepoint rehearsal`);
    return result;
  });
}
