import { Injectable } from '@nestjs/common';
import { Offers } from '../../classes/enrollments/offers.ts';
import { Gate } from '../../classes/gate/gate.ts';
import { Seats } from '../../classes/seats/seats.ts';
import { Classes } from '../../classes/timetable/classes.ts';
import type { EnrollmentSource } from '../../contract/choices.ts';
import { LIMITS } from '../../contract/limits.ts';
import type { Approval, ApproveBody } from '../../contract/proposals.ts';
import { dayAndTime } from '../../contract/week.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { OnTask } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { Problem, conflict, invalid } from '../../platform/http/problem.ts';
import { log } from '../../platform/logger.ts';
import { Reach } from '../../platform/reach.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { Board } from '../matching/index.ts';
import { groundsOf } from '../pool/dismissals.ts';
import { boardOf, violationsOf, withRoom, withoutMembersAtFault } from '../pool/pool.ts';
import { Pools } from '../pool/pools.ts';
import { db } from '../tables.ts';
import { listOfNames } from './objection-words.ts';
import { Objections, refuseArchived } from './objections.ts';
import { ProposalStore } from './proposal-store.ts';

/** Turns a proposal into offers. Nobody is enrolled until they accept. */
@Injectable()
export class Approvals {
  constructor(
    private readonly database: Database,
    private readonly reach: Reach,
    private readonly gate: Gate,
    private readonly store: ProposalStore,
    private readonly pools: Pools,
    private readonly objections: Objections,
    private readonly classes: Classes,
    private readonly seats: Seats,
    private readonly offers: Offers,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
  ) {}

  /** Checks everything again. A member who no longer can is left out, if the class works without them. */
  approve(proposalId: string, { version, ...details }: ApproveBody = {}, isAutomatic = false): Promise<Approval> {
    return this.gate.pass({}, async () => {
      await this.refusePast(details.firstDate);
      await this.store.lock();
      const proposal = await this.store.read(proposalId);
      await this.objections.refuseStale(proposal, version);
      if (proposal.openClass) await this.seats.lockClass(proposal.openClass);
      const members = db
        .selectFrom('availability_requests')
        .select('learnerId')
        .where('id', '=', anyOf(proposal.requests));
      await this.database.run(
        db.selectFrom('learners').select('id').where('id', 'in', members).orderBy('id').forNoKeyUpdate(),
      );

      const pool = await this.pools.load([proposal]);
      refuseArchived(pool, proposal);
      const board = new Board(pool);
      const ofMembers = violationsOf(board, proposal).filter((violation) => 'request' in violation);
      // It takes a room from another proposal only if there is no other.
      const roomed = withRoom(boardOf(pool, { without: proposalId }), proposal);
      const rest = withRoom(board, withoutMembersAtFault(roomed, ofMembers));
      const ofRest = violationsOf(board, rest);
      const sentences = (await this.objections.to(proposal, [...ofMembers, ...ofRest])).map(({ sentence }) => sentence);
      if (ofRest.length > 0) throw conflict('proposal_outdated', await this.objections.explain(proposalId, sentences));

      const { course: classTypeId, track, tutor: tutorId, room: roomId, openClass } = rest;
      const totalSpots = rest.totalSpots ?? board.courses.get(classTypeId)?.maxSize ?? LIMITS.defaultSpots;
      const fields = { ...details, ...dayAndTime(rest), classTypeId, track, tutorId, roomId, totalSpots };
      const classId = openClass ?? (await this.classes.create(fields, { status: 'pending' }));
      const offers = await this.offerSeats(
        classId,
        board.membersOf(rest).map(({ student }) => student),
      );
      if (ofMembers.length > 0) await this.store.save([rest]);
      await this.store.close([proposal], 'approved', { classId, ...groundsOf(board, rest) });
      await this.outbox.record('proposal.approved', { proposalId, classId, isNewClass: !openClass, isAutomatic });
      return { ...offers, leftOut: sentences };
    });
  }

  /** A job for each proposal, so that one which fails holds up no other. */
  @OnTask({ name: 'matching.approve', queue: 'matching' })
  async approveAutomatically(proposalId: string): Promise<void> {
    if (!(await this.settings.read()).autoApprove) return;
    try {
      await this.database.attempt(() => this.approve(proposalId, {}, true));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      log.info({ proposalId, code: error.code }, 'proposal not approved automatically');
    }
  }

  /** All of them or, by throwing, none. For use inside a transaction. */
  async offerSeats(
    classId: string,
    learnerIds: readonly string[],
    source: EnrollmentSource = 'proposal',
  ): Promise<Approval> {
    const learners = await this.database.rows(
      db
        .selectFrom('learners')
        .innerJoin('users', 'users.id', 'learners.userId')
        .select(['learners.id as learnerId', 'learners.name', 'users.phone', 'users.isInvited', 'learners.userId'])
        .where('learners.id', '=', anyOf(learnerIds)),
    );
    learners.sort((a, b) => learnerIds.indexOf(a.learnerId) - learnerIds.indexOf(b.learnerId));
    const uninvited = listOfNames(learners.filter(({ isInvited }) => !isInvited));
    if (uninvited) {
      throw conflict(
        'not_invited',
        say(
          `Invite ${uninvited} first: an imported family gets no offer until it is invited.`,
          `請先邀請${uninvited}啟用帳戶：匯入的家庭在獲邀前不會收到入班邀請。`,
          `请先邀请${uninvited}启用账户：导入的家庭在获邀前不会收到入班邀请。`,
        ),
      );
    }
    for (const { learnerId, name } of learners) {
      if ('enrollment' in (await this.offers.offer(classId, learnerId, source))) continue;
      throw conflict(
        'proposal_outdated',
        say(
          `${name} can no longer be offered a seat in this class.`,
          `已不能邀請${name}加入這一班。`,
          `已不能邀请${name}加入这个班。`,
        ),
      );
    }
    const byStaff = await this.reach.onlyByStaff(
      'account',
      learners.map(({ userId }) => userId),
    );
    const offeredTo = learners.map(({ learnerId, name, phone, userId }) => ({
      learnerId,
      name,
      phone,
      isToTell: byStaff.has(userId),
    }));
    return { classId, offered: offeredTo.length, offeredTo, leftOut: [] };
  }

  private async refusePast(firstDate: string | null | undefined): Promise<void> {
    if (firstDate && firstDate < (await this.settings.today())) {
      throw invalid({ firstDate: say('The first date is in the past', '開課日期已過', '开课日期已过') });
    }
  }
}
