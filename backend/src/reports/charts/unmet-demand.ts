import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { daysWaited } from '../../availability/published.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import type { Demand, DemandTimes, DemandTimesQuery } from '../../contract/reports.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { db } from '../tables.ts';

const GROUPS = db
  .selectFrom('waiting_requests as r')
  .innerJoin('class_types as t', 't.id', 'r.classTypeId')
  .select(['t.id as classTypeId', 't.name as classTypeName', 't.minSize', 'r.track'])
  .select(({ fn, ref }) => [
    fn.countAll<number>().as('waiting'),
    fn.min('r.submittedAt').as('since'),
    fn.agg<string[]>('array_agg', [sql`${ref('r.marks')}::text`]).as('marksOfEach'),
  ])
  .groupBy(['t.id', 'r.track'])
  .orderBy('waiting', 'desc')
  .orderBy('t.position')
  .orderBy('r.track');

/** The learners who have given their times and hold neither a seat nor an offer. */
@Injectable()
export class UnmetDemand {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async byTrack(paging: PageQuery): Promise<List<Demand>> {
    const { items, total } = await this.database.page(GROUPS, paging);
    const { gridDays } = await this.settings.read();
    const groups = items.map(({ since, marksOfEach, ...group }) => ({
      ...group,
      id: `${group.classTypeId}/${group.track}`,
      longestWaitDays: daysWaited(since, this.clock.now()),
      days: Object.fromEntries(gridDays.map((day) => [day, marksOfEach.filter((all) => all.includes(day)).length])),
    }));
    return { items: groups, total };
  }

  async byTime(filter: DemandTimesQuery): Promise<DemandTimes> {
    const marked = db
      .selectFrom('waiting_requests')
      .where((eb) => eb.and(filter))
      .select(({ fn }) => ['learnerId', fn<string>('unnest', ['marks']).as('mark')]);
    const counts = await this.database.rows(
      db
        .selectFrom(marked.as('marked'))
        .select(({ fn }) => ['mark', fn.count<number>('learnerId').distinct().as('learners')])
        .groupBy('mark'),
    );
    return { heatmap: Object.fromEntries(counts.map(({ mark, learners }) => [mark, learners])) };
  }
}
