import { Injectable } from '@nestjs/common';
import { SEATS_TAKEN } from '../../classes/timetable/class.queries.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import type { MatchingView, ProposalChoices, ProposalView, ProposalsQuery } from '../../contract/proposals.ts';
import { dayAndTime, markOf, type Mark, type Slot } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { allOf, sql, type Sql } from '../../platform/database/sql.ts';
import { found } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { alternativesFor, type Hour } from '../matching/index.ts';
import { LONG_WAITLISTS } from '../near-misses/long-waitlists.ts';
import { boardOf } from '../pool/pool.ts';
import { Pools } from '../pool/pools.ts';
import { IS_WAITING } from '../requests/request.queries.ts';
import { findMembers } from './members.ts';
import { ProposalStore } from './proposal-store.ts';

/** How many other waiting learners the edit form offers, longest wait first. */
const MOST_CANDIDATES = 100;

type ProposalRow = Omit<ProposalView, 'day' | 'time' | 'members' | 'otherTimes' | 'createdAt'> &
  Slot & { requests: string[]; createdAt: Date };

/** The proposal whose member has waited longest comes first. */
function proposalsWhere(condition: Sql): Sql {
  return sql`
    select p.id, p.kind, p.status, p.class_type_id as "classTypeId", t.name as "classTypeName", p.track, p.weekday,
      p.start_minute as "startMinute", coalesce(c.lesson_minutes, t.lesson_minutes) as "lessonMinutes",
      p.class_id as "classId", tutor.id as "tutorId", tutor.name as "tutorName", t.needs_tutor as "needsTutor",
      t.min_size as "minSize", coalesce(c.total_spots, p.total_spots, t.max_size) as "totalSpots",
      ${SEATS_TAKEN} as "seatsTaken", p.is_edited as "isEdited", p.created_at as "createdAt", p.version, members.requests
    from proposals p
    join class_types t on t.id = p.class_type_id
    left join classes c on c.id = p.class_id and p.kind = 'existing_class'
    left join tutors tutor on tutor.id = coalesce(c.tutor_id, p.tutor_id),
    lateral (
      select coalesce(array_agg(r.id::text), '{}') as requests, min(r.submitted_at) as since
      from proposal_members m join availability_requests r on r.id = m.request_id
      where m.proposal_id = p.id and m.state in ('proposed', 'closed')
    ) as members
    where ${condition}
    order by members.since, p.weekday, p.start_minute, p.id`;
}

/** Proposals as staff see them, with what explains them. */
@Injectable()
export class ProposalLists {
  constructor(
    private readonly database: Database,
    private readonly store: ProposalStore,
    private readonly pools: Pools,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  list({ status, classTypeId, ...paging }: ProposalsQuery): Promise<List<ProposalView>> {
    return this.page(allOf(sql`p.status = ${status}`, classTypeId && sql`p.class_type_id = ${classTypeId}`), paging);
  }

  async one(proposalId: string): Promise<ProposalView> {
    return found((await this.page(sql`p.id = ${proposalId}`, { limit: 2, offset: 0 })).items[0], 'Proposal');
  }

  /** Who could be in this proposal or teach it, and at which starts. */
  async choices(proposalId: string): Promise<ProposalChoices> {
    const proposal = await this.store.read(proposalId);
    const board = boardOf(await this.pools.load([proposal]), { without: proposalId });
    const { minutes } = board.hourOf(proposal);
    const startsOf = (person: { marks: readonly Mark[] }, works: (hour: Hour) => boolean): Mark[] =>
      board.acceptedHours(person, minutes).filter(works).map(markOf);

    const cohort = board.cohortOf(proposal)?.requests ?? [];
    const starts = new Map(
      cohort
        .filter(({ id }, index) => index < MOST_CANDIDATES || proposal.requests.includes(id))
        .map((one) => [one.id, startsOf(one, (hour) => board.suits(one, hour, board.placed.get(one.id)))]),
    );
    const membersOf = await findMembers(this.database, [...starts.keys()], this.clock.now());
    const tutors = await this.database.rows<{ id: string; name: string }>(
      sql`select id, name from tutors where is_active order by name, id`,
    );
    return {
      learners: membersOf([...starts.keys()]).map((member) => ({
        ...member,
        starts: starts.get(member.requestId) ?? [],
        isProposedElsewhere: board.placed.has(member.requestId),
      })),
      tutors: tutors.flatMap(({ id, name }) => {
        const tutor = board.tutors.get(id);
        if (!tutor?.courses.includes(proposal.course)) return [];
        return { id, name, starts: startsOf(tutor, (hour) => board.canTeach(tutor, proposal.course, hour)) };
      }),
    };
  }

  async overview(): Promise<MatchingView> {
    const row = await this.database.one<
      Omit<MatchingView, 'finishedAt' | 'autoApprove'> & { finishedAt: Date | null }
    >(sql`
      select (select count(*) from availability_requests r where ${IS_WAITING}) as waiting,
        (
          select count(*) from proposal_members m join availability_requests r on r.id = m.request_id
          where m.state = 'proposed' and ${IS_WAITING}
        ) as proposed,
        (select count(*) from availability_requests where closed_at is null and state = 'paused') as paused,
        (select count(*) from proposals where status = 'open') as proposals,
        (select count(*) from near_misses) + (select count(*) from (${LONG_WAITLISTS}) as long) as "nearMisses",
        exists (select from outbox where handler = 'matching.run') as "isRunning",
        coalesce((select is_optimal from matching_runs), true) as "isOptimal",
        (select finished_at from matching_runs) as "finishedAt"`);
    const { autoApprove } = await this.settings.read();
    return { ...row, finishedAt: row.finishedAt?.toISOString() ?? null, autoApprove };
  }

  private async page(condition: Sql, paging: PageQuery): Promise<List<ProposalView>> {
    const { items, total } = await this.database.list<ProposalRow>(proposalsWhere(condition), paging);
    if (items.length === 0) return { items: [], total };
    const pool = await this.pools.load(items.map(({ classTypeId, track }) => ({ course: classTypeId, track })));
    const board = boardOf(pool);
    const membersOf = await findMembers(
      this.database,
      items.flatMap(({ requests }) => requests),
      this.clock.now(),
    );
    return {
      total,
      items: items.map(({ requests, weekday, startMinute, createdAt, ...fields }) => {
        const open = pool.proposals.find(({ id }) => id === fields.id);
        return {
          ...fields,
          ...dayAndTime({ weekday, startMinute }),
          members: membersOf(requests),
          otherTimes: open ? alternativesFor(board, open).times.map(dayAndTime) : [],
          createdAt: createdAt.toISOString(),
        };
      }),
    };
  }
}
