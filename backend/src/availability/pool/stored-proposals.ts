import type { ProposalStatus } from '../../contract/proposals.ts';
import type { Database } from '../../platform/database/database.ts';
import { arrayOf } from '../../platform/database/queries.ts';
import { db } from '../tables.ts';
import type { Grounds } from './dismissals.ts';
import type { ProposedClass } from './pool.ts';

export interface StoredProposal extends ProposedClass, Grounds {
  status: ProposalStatus;
  version: number;
}

const PROPOSALS = db
  .selectFrom('proposals as p')
  .select([
    'id',
    'kind',
    'status',
    'classTypeId as course',
    'track',
    'weekday',
    'startMinute',
    'tutorId as tutor',
    'roomId as room',
  ])
  .select(['classId', 'totalSpots', 'isEdited', 'inputs', 'knownRequests', 'version'])
  .select((eb) => {
    const members = eb
      .selectFrom('proposal_members')
      .select('requestId')
      .whereRef('proposalId', '=', 'p.id')
      .orderBy('requestId');
    return [
      arrayOf(members.where('state', 'in', ['proposed', 'closed'])).as('requests'),
      arrayOf(members.where('state', '=', 'removed')).as('removed'),
    ];
  })
  .orderBy('createdAt')
  .orderBy('id');

/** Oldest first. */
export async function readProposals(
  database: Database,
  which: { id: string } | { status: ProposalStatus },
): Promise<StoredProposal[]> {
  const rows = await database.rows(PROPOSALS.where((eb) => eb.and(which)));
  return rows.map(({ kind, classId, ...proposal }) => ({
    ...proposal,
    openClass: (kind === 'existing_class' && classId) || undefined,
  }));
}
