import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { StudentStatistics, StudentStatus } from '../../contract/students.ts';
import { DAYS } from '../../contract/week.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { db } from '../tables.ts';
import { LEARNERS, UNINVITED_FAMILIES, isStudent, standings } from './statuses.ts';

const WANTED_DAYS = db
  .selectFrom(
    db
      .selectFrom('waiting_requests')
      .select((eb) => ['learnerId', sql<string>`split_part(unnest(${eb.ref('marks')}), '-', 1)`.as('day')])
      .distinct()
      .as('wanted'),
  )
  .select((eb) => ['day', eb.fn.countAll<number>().as('learners')])
  .groupBy('day');

/** The whole school's learners, counted afresh. */
@Injectable()
export class StudentFigures {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async statistics(): Promise<StudentStatistics> {
    const [totalStudents, having, days, uninvitedFamilies] = await Promise.all([
      this.database.count(LEARNERS.select('learners.id').where('users.isClosed', '=', false).where(isStudent)),
      this.byStatus(),
      this.database.rows(WANTED_DAYS),
      this.database.count(UNINVITED_FAMILIES),
    ]);
    const wanting = (day: string): number => days.find((row) => row.day === day)?.learners ?? 0;
    return {
      totalStudents,
      enrolledStudents: having('enrolled'),
      seekingStudents: having('available') + having('long_wait'),
      mostPopularDay: DAYS.filter(wanting).toSorted((a, b) => wanting(b) - wanting(a))[0] ?? null,
      uninvitedFamilies,
    };
  }

  /** How many learners have each status. */
  private async byStatus(): Promise<(status: Exclude<StudentStatus, 'not_booked'>) => number> {
    const { longWaitDays } = await this.settings.read();
    const counts = await this.database.rows(
      db
        .selectFrom(standings(this.clock.in(-longWaitDays * DAY)))
        .select((eb) => ['status', eb.fn.count<number>('learnerId').distinct().as('learners')])
        .groupBy('status'),
    );
    return (status) => counts.find((row) => row.status === status)?.learners ?? 0;
  }
}
