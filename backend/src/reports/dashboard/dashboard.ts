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
import { Clock } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { Troubles } from '../../platform/monitoring/troubles.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { percentage } from '../percentage.ts';
import { Tallies } from '../tallies/tallies.ts';
import { quickConcerns, raises } from './dashboard.queries.ts';

type ConcernCounts = Partial<Record<Concern, number>>;

const TALLIED_CONCERNS = ['under_minimum', 'without_tutor', 'long_waitlists', 'long_waits'] as const;

@Injectable()
export class Dashboard {
  constructor(
    private readonly database: Database,
    private readonly tallies: Tallies,
    private readonly settings: Settings,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly troubles: Troubles,
  ) {}

  async classesOfConcern({ kind, ...paging }: ConcernQuery): Promise<List<AdminClass>> {
    const { items, total } = await this.database.list<AdminClassRow>(
      sql`select ${adminClassColumns(undefined)} from classes c ${CLASS_JOINS}
        where ${raises(kind, this.clock.now())} order by ${BY_SCHEDULE}`,
      paging,
    );
    return { items: items.map(adminClassOf), total };
  }

  async statistics(): Promise<Statistics> {
    const tally = await this.tallies.read();
    return {
      totalClasses: tally('classes'),
      activeClasses: tally('active_classes'),
      enrolledStudents: tally('seated_in_active'),
      fillRate: percentage(tally('members'), tally('seats')),
    };
  }

  async attention(): Promise<List<Attention>> {
    const settings = await this.settings.read();
    const tally = await this.tallies.read(settings);
    const counts: ConcernCounts = {
      ...Object.fromEntries(TALLIED_CONCERNS.map((kind) => [kind, tally(kind)])),
      ...(await this.database.one<ConcernCounts>(quickConcerns(this.clock.now(), settings))),
      ...(await this.troubles.counts()),
      mail_held: Number(settings.holdMail),
      mail_in_inbox: Number(!this.config.smtpUrl),
    };
    const items = CONCERNS.map((kind) => ({ kind, count: counts[kind] ?? 0 })).filter(({ count }) => count > 0);
    return { items, total: items.length };
  }
}
