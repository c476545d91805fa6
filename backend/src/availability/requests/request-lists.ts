import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type {
  AdminRequest,
  AdminRequestsQuery,
  HeatmapView,
  MyRequest,
  RequestView,
} from '../../contract/availability.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { builtOnce } from '../../platform/database/queries.ts';
import { found } from '../../platform/http/problem.ts';
import { matchesName } from '../../platform/names.ts';
import { db } from '../tables.ts';
import { Hints } from './hints.ts';
import { adminRequestOf, requestRows, requestViewOf } from './request-rows.ts';
import { Requests } from './requests.ts';

const heatmapOf = builtOnce((classTypeId: string) =>
  db
    .selectFrom('class_types as t')
    .select(({ selectFrom }) => {
      const marks = selectFrom('waiting_requests')
        .select((eb) => eb.fn<string>('unnest', ['marks']).as('mark'))
        .whereRef('classTypeId', '=', 't.id');
      return sql<HeatmapView['heatmap']>`(
        select coalesce(json_object_agg(mark, learners), '{}')
        from (select mark, count(*) as learners from ${marks} as marks group by mark) as counts
      )`.as('heatmap');
    })
    .where('t.id', '=', classTypeId),
);

@Injectable()
export class RequestLists {
  constructor(
    private readonly database: Database,
    private readonly requests: Requests,
    private readonly hints: Hints,
    private readonly clock: Clock,
  ) {}

  async heatmap(classTypeId: string): Promise<HeatmapView> {
    return found(await this.database.row(heatmapOf(classTypeId)), 'Class type');
  }

  async ofAccount(userId: string, paging: PageQuery): Promise<List<MyRequest>> {
    const query = requestRows.where('learner.userId', '=', userId).where('request.closedAt', 'is', null);
    const { items, total } = await this.database.page(query, paging);
    const hints = await this.hints.bestFor(items);
    return {
      total,
      items: items.map((row) => ({ ...requestViewOf(row, this.clock.now()), hints: hints.get(row.id) ?? [] })),
    };
  }

  async one(requestId: string): Promise<RequestView> {
    return requestViewOf(await this.requests.read(requestId), this.clock.now());
  }

  async withHints(requestId: string, ownerId: string): Promise<MyRequest> {
    const row = await this.requests.read(requestId, ownerId);
    return { ...requestViewOf(row, this.clock.now()), hints: (await this.hints.bestFor([row])).get(row.id) ?? [] };
  }

  async forStaff(query: AdminRequestsQuery): Promise<List<AdminRequest>> {
    const { q, learnerId, classTypeId, status, isProposed, reason } = query;
    let rows = requestRows;
    if (status !== 'withdrawn' && status !== 'placed') rows = rows.where('request.closedAt', 'is', null);
    if (status) rows = rows.where('request.status', '=', status);
    if (q) rows = rows.where((eb) => matchesName(eb.ref('learner.searchKey'), q));
    if (learnerId) rows = rows.where('request.learnerId', '=', learnerId);
    if (classTypeId) rows = rows.where('request.classTypeId', '=', classTypeId);
    if (isProposed !== undefined) rows = rows.where('request.proposalId', isProposed ? 'is not' : 'is', null);
    if (reason) rows = rows.where('request.reason', '=', reason).where('request.status', '=', 'waiting');
    const { items, total } = await this.database.page(rows, query);
    return { total, items: items.map((row) => adminRequestOf(row, this.clock.now())) };
  }
}
