import { Injectable } from '@nestjs/common';
import type { ProposalChanges } from '../../contract/proposals.ts';
import { dayAndTime, slotOf } from '../../contract/week.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, invalid } from '../../platform/http/problem.ts';
import { Board } from '../matching/index.ts';
import { faultsOfDraft, inputsOf, type Draft } from '../pool/pool.ts';
import { Pools } from '../pool/pools.ts';
import { Objections, unworkable } from './objections.ts';
import { ProposalStore } from './proposal-store.ts';

/** What staff do to a proposal short of approving it. */
@Injectable()
export class Proposals {
  constructor(
    private readonly database: Database,
    private readonly store: ProposalStore,
    private readonly pools: Pools,
    private readonly objections: Objections,
    private readonly outbox: Outbox,
  ) {}

  /** A learner may be taken from another proposal, which matching then rearranges. */
  change(proposalId: string, { version, ...changes }: ProposalChanges): Promise<void> {
    return this.database.transaction(async () => {
      await this.store.lock();
      const proposal = await this.store.read(proposalId);
      await this.objections.refuseStale(proposal, version);
      const draft = await this.edited(proposal, changes);

      const pool = await this.pools.load([draft]);
      this.objections.refuseArchived(pool, draft);
      const others = pool.proposals
        .filter(({ id }) => id !== proposalId)
        .map((other) => ({ ...other, requests: other.requests.filter((id) => !draft.requests.includes(id)) }))
        .filter(({ requests }) => requests.length > 0);
      const objections = await this.objections.to(draft, faultsOfDraft(new Board(pool, others), draft));
      if (objections.length > 0) throw unworkable(objections);
      await this.store.save([draft]);
      await this.store.markRemoved(
        proposalId,
        proposal.requests.filter((id) => !draft.requests.includes(id)),
      );
      await this.outbox.record('proposal.edited', { proposalId });
    });
  }

  /** It stays away until what it rests on changes. A repeat changes nothing. */
  dismiss(proposalId: string): Promise<void> {
    return this.database.transaction(async () => {
      await this.store.lock();
      const proposal = await this.store.read(proposalId);
      if (proposal.status === 'dismissed') return;
      await this.objections.refuseStale(proposal);
      const inputs = inputsOf(new Board(await this.pools.load([proposal])), proposal);
      await this.store.close([proposalId], 'dismissed', { inputs });
      await this.outbox.record('proposal.dismissed', { proposalId });
    });
  }

  /** Lifts a dismissal, so that matching may propose these learners again. */
  restore(proposalId: string): Promise<void> {
    return this.database.transaction(async () => {
      await this.store.lock();
      const { status } = await this.store.read(proposalId);
      if (status !== 'dismissed') throw conflict('not_dismissed', 'This proposal is not dismissed.');
      await this.store.close([proposalId], 'superseded');
      await this.outbox.record('proposal.restored', { proposalId });
    });
  }

  private async edited(proposal: Draft, { learnerIds, ...changes }: ProposalChanges): Promise<Draft> {
    const { day, time, tutorId, totalSpots } = {
      ...dayAndTime(proposal),
      tutorId: proposal.tutor,
      totalSpots: proposal.totalSpots,
      ...changes,
    };
    const slot = slotOf({ day, time });
    const isMoved = slot.weekday !== proposal.weekday || slot.startMinute !== proposal.startMinute;
    if (proposal.openClass && (isMoved || tutorId !== null || totalSpots !== null)) {
      throw invalid({ time: 'The time, tutor and size of an existing class are changed on the class itself' });
    }
    const requests = learnerIds ? await this.requestsOf(learnerIds, proposal.course) : proposal.requests;
    return { ...proposal, ...slot, tutor: tutorId, totalSpots, requests, isEdited: true };
  }

  /** A learner's latest request, so that one who has just withdrawn is refused by name. */
  private async requestsOf(learnerIds: readonly string[], classTypeId: string): Promise<string[]> {
    const latest = await this.database.rows<{ id: string }>(sql`
      select distinct on (learner_id) id from availability_requests
      where learner_id = any(${learnerIds}) and class_type_id = ${classTypeId}
      order by learner_id, closed_at desc nulls first`);
    if (latest.length < new Set(learnerIds).size) {
      throw invalid({ learnerIds: 'Only learners who have given their times for this class type can be members' });
    }
    return latest.map(({ id }) => id);
  }
}
