import { Injectable } from '@nestjs/common';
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
import { allOf, containing, sql } from '../../platform/database/sql.ts';
import { found } from '../../platform/http/problem.ts';
import { Hints } from './hints.ts';
import {
  IS_WAITING,
  OPEN_PROPOSAL_ID,
  REQUEST_STATUS,
  adminRequestOf,
  heatmapOf,
  requestViewOf,
  requestsWhere,
  type RequestRow,
} from './request.queries.ts';
import { Requests } from './requests.ts';

@Injectable()
export class RequestLists {
  constructor(
    private readonly database: Database,
    private readonly requests: Requests,
    private readonly hints: Hints,
    private readonly clock: Clock,
  ) {}

  async heatmap(classTypeId: string): Promise<HeatmapView> {
    return found(await this.database.row<HeatmapView>(heatmapOf(classTypeId)), 'Class type');
  }

  async ofAccount(userId: string, paging: PageQuery): Promise<List<MyRequest>> {
    const query = requestsWhere(sql`l.user_id = ${userId} and r.closed_at is null`);
    const { items, total } = await this.database.list<RequestRow>(query, paging);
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
    const filter = allOf(
      status !== 'withdrawn' && status !== 'placed' && sql`r.closed_at is null`,
      status && (status === 'waiting' ? IS_WAITING : sql`${REQUEST_STATUS} = ${status}`),
      q && sql`l.name ilike ${containing(q)}`,
      learnerId && sql`r.learner_id = ${learnerId}`,
      classTypeId && sql`r.class_type_id = ${classTypeId}`,
      isProposed !== undefined && sql`(${OPEN_PROPOSAL_ID} is not null) = ${isProposed}`,
      reason && sql`r.reason = ${reason} and ${IS_WAITING}`,
    );
    const { items, total } = await this.database.list<RequestRow>(requestsWhere(filter), query);
    return { total, items: items.map((row) => adminRequestOf(row, this.clock.now())) };
  }
}
