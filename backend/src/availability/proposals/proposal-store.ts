import { Injectable } from '@nestjs/common';
import type { ProposalStatus } from '../../contract/proposals.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql, type Sql } from '../../platform/database/sql.ts';
import { found } from '../../platform/http/problem.ts';
import type { Draft } from '../pool/pool.ts';

const SUPERSEDED_KEPT = 30 * DAY;

export interface StoredProposal extends Draft {
  status: ProposalStatus;
  inputs: string | null;
  version: number;
}

type ProposalRow = Omit<StoredProposal, 'openClass'> & { openClass: string | null };

/** The statements that proposals are made of. Whoever writes takes `lock` first, and before any class or learner. */
@Injectable()
export class ProposalStore {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** One lock for all proposals: they share learners and tutors, and nobody holds it for longer than a save. */
  lock(): Promise<void> {
    return this.database.lock('proposals');
  }

  async where(condition: Sql): Promise<StoredProposal[]> {
    const rows = await this.database.rows<ProposalRow>(sql`
      select p.id, p.status, p.class_type_id as course, p.track, p.weekday, p.start_minute as "startMinute",
        p.tutor_id as tutor, case when p.kind = 'existing_class' then p.class_id end as "openClass",
        p.total_spots as "totalSpots", p.is_edited as "isEdited", p.inputs, p.version,
        array(
          select request_id::text from proposal_members
          where proposal_id = p.id and state in ('proposed', 'closed') order by request_id
        ) as requests
      from proposals p where ${condition} order by p.created_at, p.id`);
    return rows.map((row) => ({ ...row, openClass: row.openClass ?? undefined }));
  }

  async read(proposalId: string): Promise<StoredProposal> {
    return found((await this.where(sql`p.id = ${proposalId}`))[0], 'Proposal');
  }

  /** Makes or changes open proposals. A member who was in another one leaves it. */
  async save(drafts: readonly Draft[]): Promise<void> {
    if (drafts.length === 0) return;
    const ids = drafts.map(({ id }) => id);
    const pairs = drafts.flatMap(({ id, requests }) => requests.map((request) => ({ id, request })));
    const members = sql`select * from jsonb_to_recordset(${JSON.stringify(pairs)}) as member (id uuid, request uuid)`;
    await this.database.run(sql`
      insert into proposals as p
        (id, kind, status, class_type_id, track, weekday, start_minute, tutor_id, class_id, total_spots, is_edited, created_at)
      select id, case when "openClass" is null then 'new_class' else 'existing_class' end, 'open', course, track, weekday,
        "startMinute", tutor, "openClass", "totalSpots", "isEdited", ${this.clock.now()}
      from jsonb_to_recordset(${JSON.stringify(drafts)}) as draft (
        id uuid, course uuid, track text, weekday int, "startMinute" int, tutor uuid, "openClass" uuid, "totalSpots" int,
        "isEdited" boolean
      )
      on conflict (id) do update set kind = excluded.kind, class_id = excluded.class_id, weekday = excluded.weekday,
        start_minute = excluded.start_minute, tutor_id = excluded.tutor_id, total_spots = excluded.total_spots,
        is_edited = excluded.is_edited, version = p.version + 1`);
    await this.database.run(sql`
      with dropped as (
        update proposal_members set state = 'dropped'
        where state = 'proposed' and (proposal_id = any(${ids}) or request_id = any(${pairs.map(({ request }) => request)}))
        returning proposal_id
      )
      update proposals set version = version + 1 where id in (select proposal_id from dropped) and id <> all(${ids})`);
    await this.database.run(sql`
      insert into proposal_members (proposal_id, request_id, state) select id, request, 'proposed' from (${members}) as m
      on conflict (proposal_id, request_id) do update set state = 'proposed'`);
    await this.database.analyzeAfter(drafts.length, 'proposals, proposal_members');
  }

  async markRemoved(proposalId: string, requestIds: readonly string[]): Promise<void> {
    await this.database.run(
      sql`update proposal_members set state = 'removed' where proposal_id = ${proposalId} and request_id = any(${requestIds})`,
    );
  }

  async close(
    proposalIds: readonly string[],
    status: Exclude<ProposalStatus, 'open'>,
    { inputs, classId }: { inputs?: string; classId?: string } = {},
  ): Promise<void> {
    if (proposalIds.length === 0) return;
    await this.database.run(sql`
      with released as (
        update proposal_members set state = 'closed' where proposal_id = any(${proposalIds}) and state = 'proposed'
      )
      update proposals set status = ${status}, closed_at = ${this.clock.now()}, inputs = ${inputs},
        class_id = coalesce(${classId}, class_id)
      where id = any(${proposalIds})`);
  }

  /** Otherwise a class that staff have just cancelled would be proposed again at once, and perhaps approved. */
  async dismissCancelled(): Promise<void> {
    await this.database.run(sql`
      update proposals p set status = 'dismissed', closed_at = c.ended_at from classes c
      where c.id = p.class_id and c.status = 'cancelled' and p.status = 'approved' and p.kind = 'new_class'
        and exists (select from events where class_id = c.id and name = 'class.cancelled')`);
  }

  async purgeSuperseded(): Promise<void> {
    await this.database.run(
      sql`delete from proposals where status = 'superseded' and closed_at < ${this.clock.in(-SUPERSEDED_KEPT)}`,
    );
  }
}
