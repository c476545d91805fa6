import type { ProposalMember } from '../../contract/proposals.ts';
import type { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { daysWaited } from '../pool/waiting.ts';
import { db } from '../tables.ts';

const BY_NAME = new Intl.Collator('en', { numeric: true });

/** Gives those of some requests that are still waiting, longest wait first. */
export type MemberFinder = (requestIds: readonly string[]) => ProposalMember[];

/** One query for the members of a whole page. */
export async function findMembers(database: Database, requestIds: readonly string[], now: Date): Promise<MemberFinder> {
  const rows = await database.rows(
    db
      .selectFrom('waiting_requests as r')
      .innerJoin('learners', 'learners.id', 'r.learnerId')
      .innerJoin('users', 'users.id', 'learners.userId')
      .select(['r.id as requestId', 'r.learnerId', 'r.submittedAt', 'learners.name', 'learners.userId'])
      .select(['users.phone', 'users.isInvited as isContactable'])
      .where('r.id', '=', anyOf(requestIds)),
  );
  const members = new Map(
    rows.map(({ submittedAt, ...member }) => [
      member.requestId,
      { ...member, waitedDays: daysWaited(submittedAt, now) },
    ]),
  );
  return (ids) =>
    ids
      .flatMap((id) => members.get(id) ?? [])
      .sort((a, b) => b.waitedDays - a.waitedDays || BY_NAME.compare(a.name, b.name));
}
