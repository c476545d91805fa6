import { Injectable } from '@nestjs/common';
import {
  BY_SCHEDULE,
  CLASS_JOINS,
  adminClassColumns,
  adminClassOf,
  type AdminClassRow,
} from '../../classes/timetable/class.queries.ts';
import type { AdminClass } from '../../contract/classes.ts';
import type { List } from '../../contract/fields.ts';
import { CONCERNS, type Attention, type Concern, type ConcernQuery, type Statistics } from '../../contract/reports.ts';
import { Clock, MINUTE } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { percentage } from '../percentage.ts';
import { Tallies } from '../tallies/tallies.ts';
import { quickConcerns, raises } from './dashboard.queries.ts';

type ConcernCounts = Partial<Record<Concern, number>>;

@Injectable()
export class Dashboard {
  private readonly latest = new Map<string, { state: string; answer: unknown }>();

  constructor(
    private readonly database: Database,
    private readonly tallies: Tallies,
    private readonly settings: Settings,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  statistics(): Promise<Statistics> {
    return this.unlessUnchanged('statistics', () => this.countStatistics());
  }

  attention(): Promise<List<Attention>> {
    return this.unlessUnchanged('attention', () => this.countConcerns());
  }

  async classesOfConcern({ kind, ...paging }: ConcernQuery): Promise<List<AdminClass>> {
    const { items, total } = await this.database.list<AdminClassRow>(
      sql`select ${adminClassColumns(undefined)} from classes c ${CLASS_JOINS}
        where ${raises(kind, this.clock.now())} order by ${BY_SCHEDULE}`,
      paging,
    );
    return { items: items.map(adminClassOf), total };
  }

  private async countStatistics(): Promise<Statistics> {
    const { members, seats, ...counts } = await this.tallies.read<
      Omit<Statistics, 'fillRate'> & { members: number; seats: number }
    >('classes');
    return { ...counts, fillRate: percentage(members, seats) };
  }

  private async countConcerns(): Promise<List<Attention>> {
    const settings = await this.settings.read();
    const counts: ConcernCounts = {
      ...(await this.tallies.read<ConcernCounts>('concerns')),
      ...(await this.database.one<ConcernCounts>(quickConcerns(this.clock.now(), settings))),
      mail_held: Number(settings.holdMail),
      mail_in_inbox: Number(!this.config.smtpUrl),
    };
    const items = CONCERNS.map((kind) => ({ kind, count: counts[kind] ?? 0 })).filter(({ count }) => count > 0);
    return { items, total: items.length };
  }

  /**
   * Counting takes longer as the school grows, so an answer is given again within the same minute if nothing has been
   * committed since. Every commit, by any replica, changes PostgreSQL's snapshot, so no write is ever missed.
   */
  private async unlessUnchanged<Answer>(name: string, count: () => Promise<Answer>): Promise<Answer> {
    const { snapshot } = await this.database.one<{ snapshot: string }>(sql`select pg_current_snapshot() as snapshot`);
    const state = `${snapshot} ${Math.floor(this.clock.now().getTime() / MINUTE)}`;
    const latest = this.latest.get(name);
    if (latest?.state === state) return latest.answer as Answer;
    const answer = await count();
    this.latest.set(name, { state, answer });
    return answer;
  }
}
