import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { ClassLists } from '../../classes/lists/class-lists.ts';
import type { AdminClass } from '../../contract/classes.ts';
import type { Features } from '../../contract/features.ts';
import type { List } from '../../contract/fields.ts';
import { CONCERNS, type Attention, type Concern, type ConcernQuery, type Statistics } from '../../contract/reports.ts';
import { GoodBackups } from '../../platform/backup/good-backups.ts';
import { Clock, HOUR } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { Troubles } from '../../platform/monitoring/troubles.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { percentage, rowCount } from '../figures.ts';
import { db, NEXT_TERM_CLASSES } from '../tables.ts';
import { classConcerns, concerns } from './concerns.ts';

const BACKUP_IS_OLD = 36 * HOUR;
const ACTIVE = db.selectFrom('classes as c').where('c.endedAt', 'is', null).where('c.status', '=', 'active');

const MEMBERS = db.selectFrom('held_seats').where('status', '=', 'enrolled');

const STATISTICS = ACTIVE.where('c.id', 'not in', NEXT_TERM_CLASSES)
  .innerJoin('class_seats as seats', 'seats.classId', 'c.id')
  .select(({ fn }) => [
    rowCount(db.selectFrom('classes')).as('totalClasses'),
    rowCount(MEMBERS.select('learnerId').distinct().where('classId', 'in', ACTIVE.select('c.id'))).as(
      'enrolledStudents',
    ),
    fn.countAll<number>().as('activeClasses'),
    fn.sum<number | null>('seats.enrolled').as('members'),
    fn.sum<number | null>('c.totalSpots').as('seats'),
  ]);

@Injectable()
export class Dashboard {
  constructor(
    private readonly database: Database,
    private readonly classes: ClassLists,
    private readonly settings: Settings,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly troubles: Troubles,
    private readonly backups: GoodBackups,
  ) {}

  async statistics(): Promise<Statistics> {
    const { members, seats, ...counts } = await this.database.one(STATISTICS);
    return { ...counts, fillRate: percentage(members ?? 0, seats ?? 0) };
  }

  features(): Promise<Features> {
    return this.database.one(
      db.selectNoFrom(({ exists, selectFrom, or }) => [
        exists(selectFrom('classes').where('allowsTrials', '=', true))
          .$castTo<boolean>()
          .as('hasTrials'),
        exists(selectFrom('tutor_rates')).$castTo<boolean>().as('hasTutorPay'),
        or([
          exists(selectFrom('class_types').where((eb) => eb('price', 'is not', null).or('trialPrice', 'is not', null))),
          exists(selectFrom('classes').where('price', 'is not', null)),
          exists(selectFrom('ledger')),
        ])
          .$castTo<boolean>()
          .as('hasFees'),
      ]),
    );
  }

  async attention(): Promise<List<Attention>> {
    const settings = await this.settings.read();
    const counted = Object.entries(concerns(this.clock.now(), settings));
    const { found } = await this.database.one(
      db.selectNoFrom(sql<number[]>`array[${sql.join(counted.map(([, rows]) => rowCount(rows)))}]::int[]`.as('found')),
    );
    const counts: Partial<Record<Concern, number>> = {
      ...Object.fromEntries(counted.map(([kind], index) => [kind, found[index]])),
      ...(await this.troubles.counts()),
      backup_old: Number(
        settings.nightlyBackups && !(await this.backups.hasGoodOneSince(this.clock.in(-BACKUP_IS_OLD))),
      ),
      mail_held: Number(settings.holdMail),
      mail_in_inbox: Number(!this.config.smtpUrl),
    };
    const items = CONCERNS.map((kind) => ({ kind, count: counts[kind] ?? 0 })).filter(({ count }) => count > 0);
    return { items, total: items.length };
  }

  async classesOfConcern({ kind, ...paging }: ConcernQuery): Promise<List<AdminClass>> {
    const raising = classConcerns(this.clock.now())[kind].orderBy('c.weekday').orderBy('c.startMinute').orderBy('c.id');
    const { items, total } = await this.database.page(raising, paging);
    return { items: await this.classes.some(items.map(({ id }) => id)), total };
  }
}
