import { Injectable } from '@nestjs/common';
import type { Hint } from '../../contract/availability.ts';
import type { List } from '../../contract/fields.ts';
import type { NearMissView, NearMissesQuery } from '../../contract/proposals.ts';
import { dayAndTime } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { allOf, sql } from '../../platform/database/sql.ts';
import { nearMisses, type Board, type MatchTutor, type NearMiss } from '../matching/index.ts';
import { digest, type Pool } from '../pool/pool.ts';
import { findMembers } from '../proposals/members.ts';
import { neighboursOf } from './neighbours.ts';

/** The best ones are kept; nobody works through more, and the next run brings the next. */
const MOST_KEPT = 300;

export type AskOfLearner = Extract<NearMiss, { request: string }>;

interface NearMissRow {
  id: string;
  finding: NearMiss;
  invitedAt: Date | null;
  classTypeName: string;
  teacher: NearMissView['asked'];
}

/** What the learner who is asked gets to see: a count, and no people. */
export function hintOf(miss: AskOfLearner): Hint {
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

function keyOf(miss: NearMiss): string {
  return digest([miss.kind, miss.weekday, miss.startMinute, miss.requests.toSorted()]);
}

/** The near misses of the last matching run. */
@Injectable()
export class NearMissStore {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async replaceFrom(pool: Pool, board: Board, applicants: readonly MatchTutor[]): Promise<void> {
    const rows = nearMisses(board, { neighboursOf, applicants })
      .filter(({ course, kind }) => kind === 'one_more_seat' || !pool.archived.includes(course))
      .slice(0, MOST_KEPT)
      .map((finding, rank) => ({ key: keyOf(finding), rank, finding }));
    await this.database.run(sql`
      with gone as (delete from near_misses where key <> all(${rows.map(({ key }) => key)}))
      insert into near_misses (key, rank, finding)
      select * from jsonb_to_recordset(${JSON.stringify(rows)}) as found (key text, rank int, finding jsonb)
      on conflict (key) do update set rank = excluded.rank, finding = excluded.finding`);
  }

  /** What staff have asked of these requests by mail. */
  async invitationsFor(requestIds: readonly string[]): Promise<AskOfLearner[]> {
    const rows = await this.database.rows<{ finding: AskOfLearner }>(sql`
      select finding from near_misses
      where invited_at is not null and finding->>'request' = any(${requestIds})
      order by rank`);
    return rows.map(({ finding }) => finding);
  }

  async list({ kind, classTypeId, ...paging }: NearMissesQuery): Promise<List<NearMissView>> {
    const { items, total } = await this.database.list<NearMissRow>(
      sql`
        select n.id, n.finding, n.invited_at as "invitedAt", t.name as "classTypeName", to_json(teacher) as teacher
        from near_misses n
        join class_types t on t.id = (n.finding->>'course')::uuid
        left join (
          select id, name, coalesce(phone, '') as phone, true as "isContactable" from tutors
          union all
          select id, first_name || ' ' || last_name, phone_number, true from applications
        ) as teacher on teacher.id = (n.finding->>'tutor')::uuid
          and n.finding->>'kind' in ('tutor_could_cover', 'applicant_could_cover')
        where ${allOf(kind && sql`n.finding->>'kind' = ${kind}`, classTypeId && sql`t.id = ${classTypeId}`)}
        order by n.rank`,
      paging,
    );
    const membersOf = await findMembers(
      this.database,
      items.flatMap(({ finding }) => finding.requests),
      this.clock.now(),
    );
    return {
      total,
      items: items.map(({ id, finding, invitedAt, classTypeName, teacher }) => {
        const [learner] = membersOf('request' in finding ? [finding.request] : []);
        return {
          id,
          kind: finding.kind,
          classTypeId: finding.course,
          classTypeName,
          track: finding.track,
          ...dayAndTime(finding),
          learners: membersOf(finding.requests),
          asked: learner
            ? { id: learner.learnerId, name: learner.name, phone: learner.phone, isContactable: learner.isContactable }
            : teacher,
          marks: 'marks' in finding ? finding.marks : [],
          fromTrack: 'fromTrack' in finding ? finding.fromTrack : null,
          classId: (finding.kind === 'one_more_seat' && finding.openClass) || null,
          invitedAt: invitedAt?.toISOString() ?? null,
        };
      }),
    };
  }
}
