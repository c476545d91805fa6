import { Injectable } from '@nestjs/common';
import { Clock, MINUTE } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql, type Sql } from '../../platform/database/sql.ts';

/** A sum and not the highest id, because an event can commit after a later one. */
const LATEST_EVENTS = sql`select sum(id)::text as events from (select id from events order by id desc limit 200) as latest`;

/**
 * Counting everyone takes longer as a school grows, so a count is kept until any replica records an event. It is also
 * dropped each minute, since time alone turns a wait into a long one.
 */
@Injectable()
export class Tallies {
  private takenAt = '';
  private kept = new Map<string, unknown>();

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async one<Row>(name: string, query: Sql): Promise<Row> {
    const { events } = await this.database.one<{ events: string | null }>(LATEST_EVENTS);
    const moment = `${events} ${Math.floor(this.clock.now().getTime() / MINUTE)}`;
    if (moment !== this.takenAt) [this.takenAt, this.kept] = [moment, new Map()];
    // Held here, so that a slow count cannot land among those of a later moment.
    const { kept } = this;
    if (!kept.has(name)) kept.set(name, await this.database.one<Row>(query));
    return kept.get(name) as Row;
  }
}
