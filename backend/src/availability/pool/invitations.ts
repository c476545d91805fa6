import type { Hint } from '../../contract/availability.ts';
import { dayAndTime } from '../../contract/week.ts';
import type { Database } from '../../platform/database/database.ts';
import type { NearMiss } from '../matching/index.ts';
import { db } from '../tables.ts';

/** What the learner who is asked gets to see of a near miss: a count, and no people. */
export function hintOf(miss: Extract<NearMiss, { request: string }>): Hint {
  return {
    kind: miss.kind === 'half_hour_off' ? 'extra_time' : 'other_level',
    ...dayAndTime(miss),
    marks: 'marks' in miss ? miss.marks : [],
    others: miss.requests.length - 1,
    track: miss.track,
    classId: null,
    spotsLeft: null,
  };
}

/** What staff have asked of learners by mail, best first. Only a few hundred near misses are ever kept. */
export async function readInvitations(database: Database): Promise<{ requestId: string; hint: Hint }[]> {
  const invited = await database.rows(
    db.selectFrom('near_misses').select('finding').where('invitedAt', 'is not', null).orderBy('rank'),
  );
  return invited.flatMap(({ finding }) =>
    'request' in finding ? { requestId: finding.request, hint: hintOf(finding) } : [],
  );
}
