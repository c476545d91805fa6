import { Injectable } from '@nestjs/common';
import type { List } from '../../contract/fields.ts';
import type { TrendWeek, TrendsQuery } from '../../contract/reports.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { allOf, sql, type Sql } from '../../platform/database/sql.ts';
import { addDays, instantOf, mondayOf, schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { percentage } from '../percentage.ts';

interface Changes {
  /** 0 for all that came before the first week. */
  period: number;
  joined: number;
  left: number;
  seats: number;
}

/** One pass over seats taken and given up, and over classes opened and ended, however many weeks are asked for. */
function changesPerPeriod(starts: Date[], classTypeId: string | undefined): Sql {
  return sql`
    with counted as (
      select id, total_spots, created_at, ended_at from classes
      where status <> 'pending' and ${allOf(classTypeId && sql`class_type_id = ${classTypeId}`)}
    )
    select width_bucket(at, ${starts}::timestamptz[]) as period, sum(joined) as joined, sum(gone) as "left", sum(seats) as seats
    from (
      select change.* from counted c,
        lateral (values (c.created_at, 0, 0, c.total_spots), (c.ended_at, 0, 0, -c.total_spots)) as change
      union all
      select change.* from counted c join enrollments e on e.class_id = c.id,
        lateral (values (e.enrolled_at, 1, 0, 0), (least(e.ended_at, c.ended_at), 0, 1, 0)) as change
      where e.enrolled_at is not null
    ) as changes (at, joined, gone, seats)
    where at is not null
    group by period`;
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
    const changes = await this.database.rows<Changes>(changesPerPeriod(starts, classTypeId));
    const during = (period: number): Changes =>
      changes.find((change) => change.period === period) ?? { period, joined: 0, left: 0, seats: 0 };

    let enrolled = during(0).joined - during(0).left;
    let seats = during(0).seats;
    const items = mondays.map((week, index) => {
      const { joined, left, seats: opened } = during(index + 1);
      enrolled += joined - left;
      seats += opened;
      return { week, joined, left, enrolled, seats, fillRate: percentage(enrolled, seats) };
    });
    return { items, total: weeks };
  }
}
