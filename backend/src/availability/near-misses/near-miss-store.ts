import { Injectable } from '@nestjs/common';
import type { List } from '../../contract/fields.ts';
import type { NearMissView, NearMissesQuery } from '../../contract/proposals.ts';
import type { Track } from '../../contract/tracks.ts';
import { dayAndTime } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, insertAll } from '../../platform/database/queries.ts';
import { nearMisses, type Board, type MatchTutor, type NearMiss } from '../matching/index.ts';
import { digest } from '../pool/dismissals.ts';
import type { Pool } from '../pool/pool.ts';
import { findMembers } from '../proposals/members.ts';
import { db } from '../tables.ts';
import { neighboursOf } from './neighbours.ts';

/** The best ones are kept; nobody works through more, and the next run brings the next. */
const MOST_KEPT = 300;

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
    const neighbours = (track: Track, course: string): Track[] =>
      neighboursOf(
        track,
        pool.levels.filter((level) => level.course === course),
      );
    const rows = nearMisses(board, { neighboursOf: neighbours, applicants })
      .filter(({ course, kind }) => kind === 'one_more_seat' || !pool.archived.includes(course))
      .slice(0, MOST_KEPT)
      .map((finding, rank) => ({ key: keyOf(finding), rank, finding }));
    const keys = anyOf(rows.map(({ key }) => key));
    await this.database.run(db.deleteFrom('near_misses').where((eb) => eb.not(eb('key', '=', keys))));
    if (rows.length === 0) return;
    await this.database.run(
      insertAll(db, 'near_misses', rows).onConflict((known) =>
        known
          .column('key')
          .doUpdateSet((eb) => ({ rank: eb.ref('excluded.rank'), finding: eb.ref('excluded.finding') })),
      ),
    );
  }

  async list({ kind, classTypeId, ...paging }: NearMissesQuery): Promise<List<NearMissView>> {
    let query = db
      .selectFrom('near_misses as n')
      .innerJoin('class_types as t', (join) =>
        join.on((eb) => eb(eb.cast<string>('t.id', 'text'), '=', eb.ref('n.finding', '->>').key('course'))),
      )
      .select(['n.id', 'n.finding', 'n.invitedAt', 't.name as classTypeName'])
      .orderBy('n.rank');
    if (kind) query = query.where((eb) => eb(eb.ref('n.finding', '->>').key('kind'), '=', kind));
    if (classTypeId) query = query.where('t.id', '=', classTypeId);
    const { items, total } = await this.database.page(query, paging);
    const teachers = await this.teachers(items.flatMap(({ finding }) => finding.tutor ?? []));
    const membersOf = await findMembers(
      this.database,
      items.flatMap(({ finding }) => finding.requests),
      this.clock.now(),
    );
    return {
      total,
      items: items.map(({ id, finding, invitedAt, classTypeName }) => {
        const [learner] = membersOf('request' in finding ? [finding.request] : []);
        const asksTeacher = finding.kind === 'tutor_could_cover' || finding.kind === 'applicant_could_cover';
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
            : (teachers.find((one) => asksTeacher && one.id === finding.tutor) ?? null),
          marks: 'marks' in finding ? finding.marks : [],
          fromTrack: 'fromTrack' in finding ? finding.fromTrack : null,
          classId: (finding.kind === 'one_more_seat' && finding.openClass) || null,
          invitedAt: invitedAt?.toISOString() ?? null,
        };
      }),
    };
  }

  private async teachers(ids: string[]): Promise<NonNullable<NearMissView['asked']>[]> {
    const tutors = await this.database.rows(
      db.selectFrom('tutors').select(['id', 'name', 'phone']).where('id', '=', anyOf(ids)),
    );
    const applicants = await this.database.rows(
      db.selectFrom('applications').select(['id', 'firstName', 'lastName', 'phoneNumber']).where('id', '=', anyOf(ids)),
    );
    return [
      ...tutors.map(({ id, name, phone }) => ({ id, name, phone: phone ?? '' })),
      ...applicants.map(({ id, firstName, lastName, phoneNumber: phone }) => ({
        id,
        name: `${firstName} ${lastName}`,
        phone,
      })),
    ].map((teacher) => ({ ...teacher, isContactable: true }));
  }
}
