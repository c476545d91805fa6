import { Injectable } from '@nestjs/common';
import type { List, PageQuery } from '../../contract/fields.ts';
import { markOf, MARKS, type FreeTimes, type Mark } from '../../contract/marks.ts';
import type { MatchingView, ProposalChoices, ProposalView, ProposalsQuery } from '../../contract/proposals.ts';
import { dayAndTime, scheduleOf, type Slot } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, arrayOf } from '../../platform/database/queries.ts';
import { found } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { alternativesFor, type Period } from '../matching/index.ts';
import { boardOf, periodOfClass } from '../pool/pool.ts';
import { Pools } from '../pool/pools.ts';
import { apartFrom, readSiblings, siblingsOf, type Sibling } from '../pool/siblings.ts';
import { longWaitlists } from '../pool/waitlists.ts';
import { db } from '../tables.ts';
import { findMembers } from './members.ts';
import { ProposalStore } from './proposal-store.ts';

/** How many other waiting learners the edit form offers, longest wait first. */
const MOST_CANDIDATES = 100;

const MEMBERS = db
  .selectFrom('proposal_members as m')
  .innerJoin('availability_requests as r', 'r.id', 'm.requestId')
  .where('m.state', 'in', ['proposed', 'closed']);

/** The proposal whose member has waited longest comes first. */
const PROPOSALS = db
  .selectFrom('proposals as p')
  .innerJoin('class_types as t', 't.id', 'p.classTypeId')
  .leftJoin('classes as c', (join) => join.onRef('c.id', '=', 'p.classId').on('p.kind', '=', 'existing_class'))
  .leftJoin('class_seats as seats', 'seats.classId', 'c.id')
  .leftJoin('tutors as tutor', (join) => join.on('tutor.id', '=', (eb) => eb.fn.coalesce('c.tutorId', 'p.tutorId')))
  .leftJoin('rooms as room', (join) => join.on('room.id', '=', (eb) => eb.fn.coalesce('c.roomId', 'p.roomId')))
  .select(['room.id as roomId', 'room.name as roomName', 'c.name as className', 'c.meetings'])
  .select(['p.id', 'p.kind', 'p.status', 'p.classTypeId', 'p.track', 'p.weekday', 'p.startMinute', 'p.classId'])
  .select(['p.isEdited', 'p.createdAt', 'p.version', 't.name as classTypeName', 't.needsTutor', 't.minSize'])
  .select((eb) => [
    'tutor.id as tutorId',
    'tutor.name as tutorName',
    eb.fn.coalesce('c.lessonMinutes', 't.lessonMinutes').as('lessonMinutes'),
    eb.fn.coalesce('c.totalSpots', 'p.totalSpots', 't.maxSize').as('totalSpots'),
    eb.fn.coalesce('seats.taken', eb.lit(0)).as('seatsTaken'),
    arrayOf(MEMBERS.select('r.id').where('m.proposalId', '=', eb.ref('p.id'))).as('requests'),
  ])
  .orderBy((eb) =>
    MEMBERS.select(({ fn }) => fn.min('r.submittedAt').as('since')).where('m.proposalId', '=', eb.ref('p.id')),
  )
  .orderBy('p.weekday')
  .orderBy('p.startMinute')
  .orderBy('p.id');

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
    return this.page(
      PROPOSALS.where((eb) => eb.and({ 'p.status': status, 'p.classTypeId': classTypeId })),
      paging,
    );
  }

  async one(proposalId: string): Promise<ProposalView> {
    return found(
      (await this.page(PROPOSALS.where('p.id', '=', proposalId), { limit: 2, offset: 0 })).items[0],
      'Proposal',
    );
  }

  /** Who could be in this proposal or teach it, and at which starts. */
  async choices(proposalId: string): Promise<ProposalChoices> {
    const proposal = await this.store.read(proposalId);
    const board = boardOf(await this.pools.load([proposal]), { without: proposalId });
    const own = board.periodOf(proposal);
    const startsOf = (person: FreeTimes, works: (period: Period) => boolean): Mark[] =>
      (proposal.openClass ? [own] : board.acceptedPeriods(person, own.minutes)).filter(works).map(markOf);

    const cohort = board.cohortOf(proposal)?.requests ?? [];
    const starts = new Map(
      cohort
        .filter(({ id }, index) => index < MOST_CANDIDATES || proposal.requests.includes(id))
        .map((one) => [one.id, startsOf(one, (period) => board.suits(one, period, board.placed.get(one.id)))]),
    );
    const membersOf = await findMembers(this.database, [...starts.keys()], this.clock.now());
    const tutors = await this.database.rows(
      db.selectFrom('tutors').select(['id', 'name']).where('isActive', '=', true).orderBy('name').orderBy('id'),
    );
    const rooms = await this.database.rows(
      db.selectFrom('rooms').select(['id', 'name']).where('isActive', '=', true).orderBy('name'),
    );
    const isFree = (roomId: string, period: Period): boolean => board.freeRooms(period).some(({ id }) => id === roomId);
    const needsRoom = !proposal.openClass && board.courses.get(proposal.course)?.needsRoom;
    return {
      rooms: needsRoom
        ? rooms.map((room) => ({ ...room, starts: startsOf({ marks: MARKS }, (period) => isFree(room.id, period)) }))
        : [],
      learners: membersOf([...starts.keys()]).map((member) => ({
        ...member,
        starts: starts.get(member.requestId) ?? [],
        isProposedElsewhere: board.placed.has(member.requestId),
      })),
      tutors: tutors.flatMap(({ id, name }) => {
        const tutor = board.tutors.get(id);
        if (!tutor?.courses.includes(proposal.course)) return [];
        return { id, name, starts: startsOf(tutor, (period) => board.canTeach(tutor, proposal.course, period)) };
      }),
    };
  }

  async overview(): Promise<MatchingView> {
    const count = this.database.count.bind(this.database);
    const waiting = db.selectFrom('waiting_requests').select('id');
    const owedRuns = db
      .selectFrom('outbox')
      .select('handler')
      .where('handler', 'in', ['matching.run', 'matching.approve']);
    const last = await this.database.row(db.selectFrom('matching_runs').select(['isOptimal', 'finishedAt']));
    return {
      waiting: await count(waiting),
      proposed: await count(waiting.where('proposalId', 'is not', null)),
      paused: await count(db.selectFrom('availability_requests').select('id').where('state', '=', 'paused')),
      proposals: await count(db.selectFrom('proposals').select('id').where('status', '=', 'open')),
      nearMisses:
        (await count(db.selectFrom('near_misses').select('id'))) + (await count(longWaitlists(this.clock.now()))),
      isRunning: (await count(owedRuns.limit(1))) > 0,
      isOptimal: last?.isOptimal ?? true,
      finishedAt: last?.finishedAt.toISOString() ?? null,
      autoApprove: (await this.settings.read()).autoApprove,
    };
  }

  private startsProposedTo(siblings: Sibling[]): Promise<(Slot & { learnerId: string })[]> {
    return this.database.rows(
      db
        .selectFrom('waiting_requests as r')
        .innerJoin('proposals as p', 'p.id', 'r.proposalId')
        .select(['r.learnerId', 'p.weekday', 'p.startMinute'])
        .where('r.learnerId', '=', anyOf(siblings.map(({ learnerId }) => learnerId))),
    );
  }

  private async page(proposals: typeof PROPOSALS, paging: PageQuery): Promise<List<ProposalView>> {
    const { items, total } = await this.database.page(proposals, paging);
    if (items.length === 0) return { items: [], total };
    const pool = await this.pools.load(items.map(({ classTypeId, track }) => ({ course: classTypeId, track })));
    const board = boardOf(pool);
    const membersOf = await findMembers(
      this.database,
      items.flatMap(({ requests }) => requests),
      this.clock.now(),
    );
    const families = await readSiblings(
      this.database,
      membersOf(items.flatMap(({ requests }) => requests)).map(({ learnerId }) => learnerId),
    );
    const proposedAt = await this.startsProposedTo([...families.values()].flat());
    return {
      total,
      items: items.map(({ requests, weekday, startMinute, createdAt, ...fields }) => {
        const meetings = fields.meetings ?? [{ weekday, startMinute }];
        const period = periodOfClass({ meetings, lessonMinutes: fields.lessonMinutes });
        const open = pool.proposals.find(({ id }) => id === fields.id);
        return {
          ...fields,
          ...scheduleOf({ meetings }),
          members: membersOf(requests).map((member) => {
            const request = board.requests.get(member.requestId);
            return {
              ...member,
              isIfNeeded: request !== undefined && board.needsSpareMarks(request, period),
              siblingsApart: apartFrom(meetings, siblingsOf(families, member.userId, member.learnerId), proposedAt),
            };
          }),
          otherTimes: open ? alternativesFor(board, open).times.map(dayAndTime) : [],
          createdAt: createdAt.toISOString(),
        };
      }),
    };
  }
}
