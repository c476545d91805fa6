import { Injectable } from '@nestjs/common';
import { sumBy } from 'es-toolkit/math';
import { sql } from 'kysely';
import type { List } from '../../contract/fields.ts';
import type { TrendWeek, TrendsQuery } from '../../contract/reports.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import type { Query } from '../../platform/database/queries.ts';
import { addDays, instantOf, mondayOf, schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { percentage } from '../figures.ts';
import { db, NEXT_TERM_CLASSES } from '../tables.ts';

/** So many seats that were counted from one week until another. Weeks are from 1, and 0 is all before the first. */
interface Span {
  since: number;
  until: number | null;
  seats: number;
  members: number;
}

/** A class counts from when the one that it follows has ended, and so do its members. */
function spans(weekStarts: Date[], classTypeId: string | undefined, now: Date, timeZone: string): Query<Span> {
  const classes = db
    .selectFrom('classes as c')
    .leftJoin('classes as followed', 'followed.id', 'c.copiedFromId')
    .where('c.status', '<>', 'pending')
    .where('c.id', 'not in', NEXT_TERM_CLASSES)
    .$if(classTypeId !== undefined, (query) => query.where('c.classTypeId', '=', classTypeId ?? null));
  const offered = classes.select(({ fn, lit }) => [
    fn<Date>('greatest', ['c.createdAt', 'followed.endedAt']).as('began'),
    'c.endedAt as ended',
    'c.totalSpots as seats',
    lit<number>(0).as('members'),
  ]);
  const seatStart = sql<Date>`coalesce(timezone(${timeZone}, e.starts_on::timestamp), e.enrolled_at)`;
  const taken = classes
    .innerJoin('enrollments as e', 'e.classId', 'c.id')
    .where('e.enrolledAt', 'is not', null)
    .where(seatStart, '<=', now)
    .select(({ fn, lit }) => [
      fn<Date>('greatest', [seatStart, 'followed.endedAt']).as('began'),
      fn<Date | null>('least', ['e.endedAt', 'c.endedAt']).as('ended'),
      lit<number>(0).as('seats'),
      lit<number>(1).as('members'),
    ]);
  const starts = sql`${weekStarts}::timestamptz[]`;
  return db
    .selectFrom(offered.unionAll(taken).as('span'))
    .where((eb) => eb('ended', 'is', null).or('ended', '>=', eb.ref('began')))
    .select(({ fn }) => [
      fn<number>('width_bucket', ['began', starts]).as('since'),
      fn<number | null>('width_bucket', ['ended', starts]).as('until'),
      fn.sum<number>('seats').as('seats'),
      fn.sum<number>('members').as('members'),
    ])
    .groupBy(['since', 'until']);
}

@Injectable()
export class Trends {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async list({ weeks, classTypeId }: TrendsQuery): Promise<List<TrendWeek>> {
    const { timeZone } = await this.settings.read();
    const thisMonday = mondayOf(schoolMoment(this.clock.now(), timeZone).date);
    const mondays = Array.from({ length: weeks }, (_, index) => addDays(thisMonday, 7 * (index + 1 - weeks)));
    const starts = mondays.map((monday) => instantOf(monday, 0, timeZone));
    const all = await this.database.rows(spans(starts, classTypeId, this.clock.now(), timeZone));

    const items = mondays.map((week, index) => {
      const number = index + 1;
      const open = all.filter(({ since, until }) => since <= number && (until ?? Infinity) > number);
      const joined = sumBy(all, ({ since, members }) => (since === number ? members : 0));
      const left = sumBy(all, ({ until, members }) => (until === number ? members : 0));
      const [enrolled, seats] = [sumBy(open, (span) => span.members), sumBy(open, (span) => span.seats)];
      return { id: week, week, joined, left, enrolled, seats, fillRate: percentage(enrolled, seats) };
    });
    return { items, total: weeks };
  }
}
