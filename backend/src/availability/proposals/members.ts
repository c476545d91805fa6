import type { ProposalMember } from '../../contract/proposals.ts';
import type { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { IS_WAITING, REQUESTS, daysWaited } from '../requests/request.queries.ts';

const BY_NAME = new Intl.Collator('en', { numeric: true });

/** Gives those of some requests that are still waiting, longest wait first. */
export type MemberFinder = (requestIds: readonly string[]) => ProposalMember[];

/** One query for the members of a whole page. */
export async function findMembers(database: Database, requestIds: readonly string[], now: Date): Promise<MemberFinder> {
  const rows = await database.rows<Omit<ProposalMember, 'waitedDays'> & { submittedAt: Date }>(sql`
    select r.id as "requestId", l.id as "learnerId", l.name, u.id as "userId", u.phone, u.is_contactable as "isContactable",
      r.submitted_at as "submittedAt"
    from ${REQUESTS} join users u on u.id = l.user_id where r.id = any(${requestIds}) and ${IS_WAITING}`);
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
