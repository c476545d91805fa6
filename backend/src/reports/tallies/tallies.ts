import { Injectable } from '@nestjs/common';
import type { SchoolSettings } from '../../contract/settings.ts';
import { Clock, MINUTE } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql, type Sql } from '../../platform/database/sql.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { STATISTICS, schoolWideConcerns } from '../dashboard/dashboard.queries.ts';
import { STUDENT_STATISTICS } from '../students/student.queries.ts';

const QUERIES = {
  classes: () => STATISTICS,
  concerns: schoolWideConcerns,
  students: () => STUDENT_STATISTICS,
} satisfies Record<string, (now: Date, settings: SchoolSettings) => Sql>;
type TallyName = keyof typeof QUERIES;

/** Time alone turns a wait into a long one. */
const LONGEST_KEPT = 2 * MINUTE;

/** A sum and not the highest id, because an event can commit after a later one. */
const STAMP = sql`(select coalesce(sum(id), 0)::text from (select id from events order by id desc limit 200) as latest)`;

/**
 * Counts over the whole school, which take longer as it grows. The worker takes them ahead of time, and one is used
 * only if no event has been recorded since; otherwise the reader counts again, so nobody sees a stale figure.
 */
@Injectable()
export class Tallies {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async read<Counts>(name: TallyName): Promise<Counts> {
    const kept = await this.database.row<{ counts: Counts }>(sql`
      select counts from tallies where name = ${name} and stamp = ${STAMP} and taken_at > ${this.clock.in(-LONGEST_KEPT)}`);
    return kept?.counts ?? this.take(name);
  }

  @Sweep({ name: 'tallies.take', queue: 'housekeeping', everyMinutes: 1 })
  async takeAll(): Promise<void> {
    for (const name of Object.keys(QUERIES)) await this.take(name as TallyName);
  }

  /** One statement, so that the stamp and the counts see the same moment. */
  private async take<Counts>(name: TallyName): Promise<Counts> {
    const now = this.clock.now();
    const { counts } = await this.database.one<{ counts: Counts }>(sql`
      insert into tallies (name, counts, stamp, taken_at)
      select ${name}, to_jsonb(counted), ${STAMP}, ${now} from (${QUERIES[name](now, await this.settings.read())}) as counted
      on conflict (name) do update set counts = excluded.counts, stamp = excluded.stamp, taken_at = excluded.taken_at
      returning counts`);
    return counts;
  }
}
