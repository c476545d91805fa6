import { Injectable } from '@nestjs/common';
import { parseTrack, type Language } from '../../contract/tracks.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import type { Course, Dismissal, Hour, MatchTutor } from '../matching/index.ts';
import { ProposalStore } from '../proposals/proposal-store.ts';
import { daysWaited } from '../requests/request.queries.ts';
import {
  APPLICANTS,
  COURSES,
  TUTORS,
  classesOpenTo,
  hoursHeldBy,
  removedAmong,
  waitingRequests,
} from './pool.queries.ts';
import type { Cohort, Pool, PoolClass, PoolRequest } from './pool.ts';

type WaitingRow = Omit<PoolRequest, 'waitedDays'> & { submittedAt: Date; language: Language };

/** Reads the pool, in a fixed number of queries and without locks. */
@Injectable()
export class Pools {
  constructor(
    private readonly database: Database,
    private readonly store: ProposalStore,
    private readonly clock: Clock,
  ) {}

  /** With `cohorts`, just enough to answer questions about those. */
  async load(cohorts?: readonly Cohort[]): Promise<Pool> {
    const requests = await this.waiting(cohorts);
    const types = await this.database.rows<Course & { isActive: boolean }>(COURSES);
    const proposals = await this.store.where(sql`p.status in ('open', 'dismissed')`);
    const dismissed = proposals.filter(({ status }) => status === 'dismissed');
    const pool: Pool = {
      requests,
      courses: types,
      archived: types.filter(({ isActive }) => !isActive).map(({ id }) => id),
      proposals: proposals.filter(({ status }) => status === 'open'),
      dismissed,
      tutors: [],
      openClasses: [],
    };
    const wanted = cohorts ?? requests;
    if (wanted.length === 0) return pool;
    const removed = await this.database.rows<Dismissal>(removedAmong(requests.map(({ id }) => id)));
    return {
      ...pool,
      dismissed: [...dismissed, ...removed],
      tutors: await this.database.rows<MatchTutor>(TUTORS),
      busyStudents: await this.database.rows<Hour & { student: string }>(
        hoursHeldBy(requests.map(({ student }) => student)),
      ),
      openClasses: await this.database.rows<PoolClass>(classesOpenTo(wanted)),
    };
  }

  applicants(): Promise<MatchTutor[]> {
    return this.database.rows<MatchTutor>(APPLICANTS);
  }

  /** A request made before its class type changed language fits no class of it, and is left out. */
  private async waiting(cohorts?: readonly Cohort[]): Promise<PoolRequest[]> {
    const now = this.clock.now();
    return (await this.database.rows<WaitingRow>(waitingRequests(cohorts))).flatMap(
      ({ submittedAt, language, ...request }) =>
        parseTrack(request.track)?.language === language
          ? { ...request, waitedDays: daysWaited(submittedAt, now) }
          : [],
    );
  }
}
