import { Injectable } from '@nestjs/common';
import { IS_WAITING, daysWaited } from '../../availability/requests/request.queries.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import type { Demand, DemandTimes, DemandTimesQuery } from '../../contract/reports.ts';
import { MARK_DAYS } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { allOf, join, sql } from '../../platform/database/sql.ts';

const FREE_PER_DAY = join(
  MARK_DAYS.map((day) => sql`${day}::text, count(*) filter (where strpos(r.marks::text, ${day}) > 0)`),
);

/** The learners who have given their times and hold neither a seat nor an offer. */
@Injectable()
export class UnmetDemand {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async byTrack(paging: PageQuery): Promise<List<Demand>> {
    const { items, total } = await this.database.list<Omit<Demand, 'longestWaitDays'> & { since: Date }>(
      sql`
        select t.id as "classTypeId", t.name as "classTypeName", t.min_size as "minSize", r.track, count(*) as waiting,
          min(r.submitted_at) as since, json_build_object(${FREE_PER_DAY}) as days
        from availability_requests r join class_types t on t.id = r.class_type_id
        where ${IS_WAITING}
        group by t.id, r.track
        order by waiting desc, t.position, r.track`,
      paging,
    );
    const now = this.clock.now();
    return {
      items: items.map(({ since, ...group }) => ({ ...group, longestWaitDays: daysWaited(since, now) })),
      total,
    };
  }

  byTime({ classTypeId, track }: DemandTimesQuery): Promise<DemandTimes> {
    const chosen = allOf(classTypeId && sql`r.class_type_id = ${classTypeId}`, track && sql`r.track = ${track}`);
    return this.database.one(sql`
      select coalesce(json_object_agg(mark, learners), '{}') as heatmap
      from (
        select mark, count(distinct r.learner_id) as learners
        from availability_requests r, unnest(r.marks) as mark
        where ${IS_WAITING} and ${chosen}
        group by mark
      ) as counts`);
  }
}
