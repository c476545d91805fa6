import { Injectable } from '@nestjs/common';
import { Offers } from '../../classes/enrollments/offers.ts';
import { Seats } from '../../classes/seats/seats.ts';
import { Classes } from '../../classes/timetable/classes.ts';
import { LIMITS } from '../../contract/limits.ts';
import type { Approval, ApproveBody } from '../../contract/proposals.ts';
import { dayAndTime } from '../../contract/week.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { Problem, conflict } from '../../platform/http/problem.ts';
import { log } from '../../platform/logger.ts';
import { Board } from '../matching/index.ts';
import { faultsOfDraft, inputsOf, withoutFaultyMembers } from '../pool/pool.ts';
import { Pools } from '../pool/pools.ts';
import { REQUESTS } from '../requests/request.queries.ts';
import { Objections, listOfNames } from './objections.ts';
import { ProposalStore } from './proposal-store.ts';

/** Turns a proposal into offers. Nobody is enrolled until they accept. */
@Injectable()
export class Approvals {
  constructor(
    private readonly database: Database,
    private readonly store: ProposalStore,
    private readonly pools: Pools,
    private readonly objections: Objections,
    private readonly classes: Classes,
    private readonly seats: Seats,
    private readonly offers: Offers,
    private readonly outbox: Outbox,
  ) {}

  /** Checks everything again. A member who no longer can is left out, if the class works without them. */
  approve(proposalId: string, { version, ...details }: ApproveBody = {}, isAutomatic = false): Promise<Approval> {
    return this.database.transaction(async () => {
      await this.store.lock();
      const proposal = await this.store.read(proposalId);
      await this.objections.refuseStale(proposal, version);
      if (proposal.openClass) await this.seats.lockClass(proposal.openClass);
      await this.database.run(
        sql`select from ${REQUESTS} where r.id = any(${proposal.requests}) order by l.id for no key update of l`,
      );

      const pool = await this.pools.load([proposal]);
      this.objections.refuseArchived(pool, proposal);
      const board = new Board(pool);
      const ofMembers = faultsOfDraft(board, proposal).filter((fault) => 'request' in fault);
      const draft = withoutFaultyMembers(proposal, ofMembers);
      const ofRest = faultsOfDraft(board, draft);
      const objections = await this.objections.to(proposal, [...ofMembers, ...ofRest]);
      if (ofRest.length > 0) throw await this.objections.outdated(proposalId, objections);

      const { course: classTypeId, track, tutor: tutorId, openClass } = draft;
      const totalSpots = draft.totalSpots ?? board.courses.get(classTypeId)?.maxSize ?? LIMITS.defaultSpots;
      const fields = { ...details, ...dayAndTime(draft), classTypeId, track, tutorId, totalSpots };
      const classId = openClass ?? (await this.classes.create(fields, { status: 'pending' }));
      await this.offerSeats(
        classId,
        board.membersOf(draft).map(({ student }) => student),
      );
      if (ofMembers.length > 0) await this.store.save([draft]);
      await this.store.close([proposalId], 'approved', { classId, inputs: inputsOf(board, draft) });
      await this.outbox.record('proposal.approved', { proposalId, classId, isNewClass: !openClass, isAutomatic });
      return { classId, offered: draft.requests.length, leftOut: objections.map(({ sentence }) => sentence) };
    });
  }

  /** Passes over proposals with a family that is not invited yet, and those that have just stopped working. */
  async approveAll(signal: AbortSignal): Promise<void> {
    const ready = await this.store.where(sql`
      p.status = 'open' and not exists (
        select from proposal_members m, ${REQUESTS} join users u on u.id = l.user_id
        where m.proposal_id = p.id and m.state = 'proposed' and r.id = m.request_id and not u.is_contactable
      )`);
    for (const { id } of ready) {
      signal.throwIfAborted();
      try {
        await this.database.separately(() => this.approve(id, {}, true));
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        log.info({ proposalId: id, code: error.code }, 'proposal not approved automatically');
      }
    }
  }

  /** All of them or, by throwing, none. For use inside a transaction. */
  async offerSeats(classId: string, learnerIds: readonly string[]): Promise<void> {
    const uninvited: string[] = [];
    for (const learnerId of learnerIds) {
      const outcome = await this.offers.offer(classId, learnerId, 'proposal');
      if (!('obstacle' in outcome)) continue;
      const { name } = await this.database.one<{ name: string }>(
        sql`select name from learners where id = ${learnerId}`,
      );
      if (outcome.obstacle === 'not_invited') uninvited.push(name);
      else throw conflict('proposal_outdated', `${name} can no longer be offered a seat in this class.`);
    }
    if (uninvited.length > 0) {
      throw conflict(
        'not_invited',
        `Invite ${listOfNames(uninvited)} first: an imported family gets no offer until it is invited.`,
      );
    }
  }
}
