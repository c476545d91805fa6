import { Injectable } from '@nestjs/common';
import type { ProposalChanges } from '../../contract/proposals.ts';
import { dayAndTime, slotOf } from '../../contract/week.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, invalid } from '../../platform/http/problem.ts';
import { say } from '../../platform/wording.ts';
import { Board } from '../matching/index.ts';
import { groundsOf } from '../pool/dismissals.ts';
import { editedIn, violationsOf, withRoom, type ProposedClass } from '../pool/pool.ts';
import { Pools } from '../pool/pools.ts';
import type { StoredProposal } from '../pool/stored-proposals.ts';
import { db } from '../tables.ts';
import { Objections, refuseArchived, unworkable } from './objections.ts';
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
    return this.withLocked(proposalId, async (proposal) => {
      await this.objections.refuseStale(proposal, version);
      const edited = await this.edited(proposal, changes);
      const isLeftOut = (id: string): boolean => !edited.requests.includes(id);

      const pool = await this.pools.load([edited]);
      refuseArchived(pool, edited);
      const others = pool.proposals
        .filter(({ id }) => id !== proposalId)
        .map((other) => ({ ...other, requests: other.requests.filter(isLeftOut) }))
        .filter(({ requests }) => requests.length > 0);
      const board = new Board(pool, others);
      const roomed = withRoom(board, edited);
      if (changes.roomId && roomed.room !== changes.roomId) {
        const sentence = say(
          'This room cannot be had at that time',
          '這個課室在該時段不能使用',
          '这个教室在该时段不能使用',
        );
        throw conflict('room_clash', sentence, 'roomId');
      }
      const objections = await this.objections.to(roomed, violationsOf(board, roomed));
      if (objections.length > 0) throw unworkable(objections);
      await this.store.save([roomed]);
      await this.store.markRemoved(proposalId, proposal.requests.filter(isLeftOut));
      await this.outbox.record('proposal.edited', { proposalId });
    });
  }

  /** It stays away until what it rests on changes. A repeat changes nothing. */
  dismiss(proposalId: string): Promise<void> {
    return this.withLocked(proposalId, async (proposal) => {
      if (proposal.status === 'dismissed') return;
      await this.objections.refuseStale(proposal);
      await this.store.close(
        [proposal],
        'dismissed',
        groundsOf(new Board(await this.pools.load([proposal])), proposal),
      );
      await this.outbox.record('proposal.dismissed', { proposalId });
    });
  }

  /** Opens it again as it was, edits included, but for members whom staff have since put in another proposal. */
  restore(proposalId: string): Promise<void> {
    return this.withLocked(proposalId, async (proposal) => {
      if (proposal.status !== 'dismissed') {
        throw conflict(
          'not_dismissed',
          say('This proposal is not dismissed.', '這個開班建議並未被否決。', '这个开班建议并未被否决。'),
        );
      }
      const spokenFor = editedIn(await this.pools.load([proposal])).flatMap(({ requests }) => requests);
      const requests = proposal.requests.filter((id) => !spokenFor.includes(id));
      await (requests.length > 0
        ? this.store.save([{ ...proposal, requests }])
        : this.store.close([proposal], 'superseded'));
      await this.outbox.record('proposal.restored', { proposalId });
    });
  }

  private withLocked(proposalId: string, work: (proposal: StoredProposal) => Promise<void>): Promise<void> {
    return this.database.transaction(async () => {
      await this.store.lock();
      await work(await this.store.read(proposalId));
    });
  }

  private async edited(proposal: ProposedClass, { learnerIds, ...changes }: ProposalChanges): Promise<ProposedClass> {
    const { day, time, tutorId, roomId, totalSpots } = {
      ...dayAndTime(proposal),
      tutorId: proposal.tutor,
      roomId: proposal.room,
      totalSpots: proposal.totalSpots,
      ...changes,
    };
    const slot = slotOf({ day, time });
    const isMoved = slot.weekday !== proposal.weekday || slot.startMinute !== proposal.startMinute;
    if (proposal.openClass && (isMoved || tutorId !== null || totalSpots !== null)) {
      throw invalid({
        time: say(
          'The time, tutor and size of an existing class are changed on the class itself',
          '現有班別的時間、導師及人數，須在該班的頁面更改',
          '现有班级的时间、导师和人数，须在该班的页面更改',
        ),
      });
    }
    const requests = learnerIds ? await this.requestsOf(learnerIds, proposal.course) : proposal.requests;
    return { ...proposal, ...slot, tutor: tutorId, room: roomId, totalSpots, requests, isEdited: true };
  }

  /** A learner's latest request, so that one who has just withdrawn is refused by name. */
  private async requestsOf(learnerIds: readonly string[], classTypeId: string): Promise<string[]> {
    const latest = await this.database.rows(
      db
        .selectFrom('availability_requests')
        .distinctOn('learnerId')
        .select('id')
        .where('learnerId', '=', anyOf(learnerIds))
        .where('classTypeId', '=', classTypeId)
        .orderBy('learnerId')
        .orderBy('closedAt', (order) => order.desc().nullsFirst()),
    );
    if (latest.length < new Set(learnerIds).size) {
      throw invalid({
        learnerIds: say(
          'Only learners who have given their times for this class type can be members',
          '只可選擇已為這個課程登記空閒時間的學員',
          '只能选择已为这个课程登记空闲时间的学员',
        ),
      });
    }
    return latest.map(({ id }) => id);
  }
}
