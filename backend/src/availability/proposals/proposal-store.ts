import { Injectable } from '@nestjs/common';
import type { ProposalStatus } from '../../contract/proposals.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, insertAll } from '../../platform/database/queries.ts';
import { found } from '../../platform/http/problem.ts';
import type { Grounds } from '../pool/dismissals.ts';
import type { ProposedClass } from '../pool/pool.ts';
import { readProposals, type StoredProposal } from '../pool/stored-proposals.ts';
import { db } from '../tables.ts';

const SUPERSEDED_KEPT = 30 * DAY;

const PROPOSED_MEMBERS = db.updateTable('proposal_members').where('state', '=', 'proposed');

/** The statements that proposals are made of. Whoever writes takes `lock` first. */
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

  async read(id: string): Promise<StoredProposal> {
    return found((await readProposals(this.database, { id }))[0], 'Proposal');
  }

  /** Makes, changes or reopens proposals. A member who was in another one leaves it. */
  async save(proposals: readonly ProposedClass[]): Promise<void> {
    if (proposals.length === 0) return;
    const rows = proposals.map(
      ({ id, course, track, weekday, startMinute, tutor, room, openClass, totalSpots, isEdited }) => ({
        id,
        classTypeId: course,
        track,
        weekday,
        startMinute,
        tutorId: tutor,
        roomId: room ?? null,
        totalSpots,
        isEdited,
        kind: openClass ? ('existing_class' as const) : ('new_class' as const),
        classId: openClass ?? null,
        status: 'open' as const,
        createdAt: this.clock.now(),
      }),
    );
    await this.database.run(
      insertAll(db, 'proposals', rows).onConflict((stored) =>
        stored.column('id').doUpdateSet((eb) => ({
          kind: eb.ref('excluded.kind'),
          classId: eb.ref('excluded.classId'),
          weekday: eb.ref('excluded.weekday'),
          startMinute: eb.ref('excluded.startMinute'),
          tutorId: eb.ref('excluded.tutorId'),
          roomId: eb.ref('excluded.roomId'),
          totalSpots: eb.ref('excluded.totalSpots'),
          isEdited: eb.ref('excluded.isEdited'),
          status: 'open',
          closedAt: null,
          version: eb('proposals.version', '+', 1),
        })),
      ),
    );
    await this.replaceMembers(proposals);
    await this.database.analyzeAfter(proposals.length, 'proposals, proposal_members');
  }

  async markRemoved(proposalId: string, requestIds: readonly string[]): Promise<void> {
    await this.database.run(
      db
        .updateTable('proposal_members')
        .set({ state: 'removed' })
        .where('proposalId', '=', proposalId)
        .where('requestId', '=', anyOf(requestIds)),
    );
  }

  async close(
    proposals: readonly { id: string }[],
    status: Exclude<ProposalStatus, 'open'>,
    outcome?: Grounds & { classId?: string },
  ): Promise<void> {
    if (proposals.length === 0) return;
    const ids = anyOf(proposals.map(({ id }) => id));
    await this.database.run(PROPOSED_MEMBERS.set({ state: 'closed' }).where('proposalId', '=', ids));
    await this.database.run(
      db
        .updateTable('proposals')
        .set({ status, closedAt: this.clock.now(), ...outcome })
        .where('id', '=', ids),
    );
  }

  /** Otherwise a class that staff have just cancelled would be proposed again at once, and perhaps approved. */
  async dismissCancelled(): Promise<void> {
    const cancellations = db.selectFrom('events').select('events.classId').where('name', '=', 'class.cancelled');
    await this.database.run(
      db
        .updateTable('proposals as p')
        .from('classes as c')
        .set((eb) => ({ status: 'dismissed', closedAt: eb.ref('c.endedAt') }))
        .whereRef('c.id', '=', 'p.classId')
        .where((eb) => eb.and({ 'c.status': 'cancelled', 'p.status': 'approved', 'p.kind': 'new_class' }))
        .where((eb) => eb.exists(cancellations.where('events.classId', '=', eb.ref('c.id')))),
    );
  }

  async purgeSuperseded(): Promise<void> {
    await this.database.run(
      db
        .deleteFrom('proposals')
        .where('status', '=', 'superseded')
        .where('closedAt', '<', this.clock.in(-SUPERSEDED_KEPT)),
    );
  }

  private async replaceMembers(proposals: readonly ProposedClass[]): Promise<void> {
    const ids = anyOf(proposals.map(({ id }) => id));
    const members = proposals.flatMap(({ id: proposalId, requests }) =>
      requests.map((requestId) => ({ proposalId, requestId, state: 'proposed' as const })),
    );
    await this.database.run(
      db
        .updateTable('proposal_members')
        .set({ state: 'dropped' })
        .where('proposalId', '=', ids)
        .where('state', 'in', ['proposed', 'closed']),
    );
    const taken = await this.database.rows(
      PROPOSED_MEMBERS.set({ state: 'dropped' })
        .where('requestId', '=', anyOf(members.map(({ requestId }) => requestId)))
        .returning('proposalId'),
    );
    await this.database.run(
      db
        .updateTable('proposals')
        .set((eb) => ({ version: eb('version', '+', 1) }))
        .where('id', '=', anyOf(taken.map(({ proposalId }) => proposalId))),
    );
    await this.database.run(
      insertAll(db, 'proposal_members', members).onConflict((member) =>
        member.columns(['proposalId', 'requestId']).doUpdateSet({ state: 'proposed' }),
      ),
    );
  }
}
