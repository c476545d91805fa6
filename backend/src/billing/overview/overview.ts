import { Injectable } from '@nestjs/common';
import { sumBy } from 'es-toolkit/math';
import { sql } from 'kysely';
import { learnerOf } from '../../auth/published.ts';
import { sum } from 'es-toolkit/math';
import { RenewalBoard } from '../../classes/terms/renewal-board.ts';
import type { MonthFigures, Overdue, TermFees, TermFeesQuery } from '../../contract/billing.ts';
import { addMonths } from '../../contract/dates.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import { LIMITS } from '../../contract/limits.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { instantOf } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { db } from '../tables.ts';
import { TutorPay } from '../tutor-pay/tutor-pay.ts';

const MONTHS_CHARTED = 12;

/** The books across families. */
@Injectable()
export class MoneyOverview {
  constructor(
    private readonly database: Database,
    private readonly pay: TutorPay,
    private readonly board: RenewalBoard,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** The longest overdue first. A closed account goes by the name on its invoice. */
  async overdue(paging: PageQuery): Promise<List<Overdue>> {
    return this.database.page(
      db
        .selectFrom('open_invoices as i')
        .innerJoin('users as u', 'u.id', 'i.userId')
        .leftJoin('ledger_texts as t', 't.entryId', 'i.entryId')
        .select(['u.id', 'u.phone', 'u.isClosed'])
        .select((eb) => [
          eb
            .case()
            .when('u.isClosed', '=', true)
            .then(eb.fn.coalesce(eb.fn.min('t.accountName'), 'u.name'))
            .else(eb.ref('u.name'))
            .end()
            .as('name'),
          sql<number>`sum(i.due)::bigint`.as('overdue'),
          eb.fn.min('i.dueOn').as('since'),
          learnerOf(eb.ref('u.id')).as('learnerId'),
          eb
            .exists(eb.selectFrom('payment_claims').whereRef('userId', '=', 'u.id').where('status', '=', 'open'))
            .$castTo<boolean>()
            .as('hasClaim'),
        ])
        .where('i.dueOn', '<', await this.settings.today())
        .groupBy('u.id')
        .orderBy('since')
        .orderBy('u.name')
        .orderBy('u.id'),
      paging,
    );
  }

  async figures(month: string): Promise<MonthFigures> {
    const today = await this.settings.today();
    const open = await this.database.rows(db.selectFrom('open_invoices').select(['due', 'dueOn']));
    const owedBetween = (least: number, most: number): number =>
      sumBy(open, ({ due, dueOn }) => {
        const days = (Date.parse(today) - Date.parse(dueOn)) / DAY;
        return days >= least && days <= most ? due : 0;
      });
    const terms = (await this.board.terms({ limit: LIMITS.pageSize, offset: 0 })).items;
    const term = terms.findLast(({ firstDate }) => firstDate >= `${month}-01`) ?? terms[0];
    return {
      month,
      months: await this.monthsUpTo(month),
      owed: {
        notDue: owedBetween(-Infinity, 0),
        upTo30Days: owedBetween(1, 30),
        upTo60Days: owedBetween(31, 60),
        older: owedBetween(61, Infinity),
      },
      tutorCost: sumBy(await this.pay.statements(month), ({ total }) => total),
      attendance: await this.attendanceIn(month),
      renewal: term ? { termName: term.name, yes: term.answers.yes, asked: sum(Object.values(term.answers)) } : null,
    };
  }

  /** For each learner who has been billed in a class of the term: whether those invoices are all paid. */
  async ofTerm({ termId, ...paging }: TermFeesQuery): Promise<TermFees> {
    const { items, total } = await this.database.page(
      db
        .selectFrom('fees as f')
        .innerJoin('classes as c', 'c.id', 'f.classId')
        .innerJoin('billed_fees as b', 'b.feeId', 'f.id')
        .leftJoin('open_invoices as i', 'i.entryId', 'b.entryId')
        .select((eb) => ['f.classId', 'f.learnerId', eb.fn.count<number>('i.entryId').as('unpaid')])
        .where('c.termId', '=', termId)
        .where('f.kind', '=', 'tuition')
        .groupBy(['f.classId', 'f.learnerId'])
        .having((eb) => eb.fn.sum('b.amount'), '>', 0)
        .orderBy('f.classId')
        .orderBy('f.learnerId'),
      paging,
    );
    return {
      items: items.map(({ classId, learnerId, unpaid }) => ({ id: `${classId}/${learnerId}`, isPaid: unpaid === 0 })),
      total,
    };
  }

  /** Billed counts in the month that it was for. Collected is less refunds and reversals, on the day of each. */
  private async monthsUpTo(last: string): Promise<MonthFigures['months']> {
    const sums = await this.database.rows(
      db
        .selectFrom('ledger_entries')
        .select(({ fn }) => [
          sql<string>`coalesce(month, to_char(date, 'YYYY-MM'))`.as('counted'),
          fn.sum<number | null>('amount').filterWhere('month', 'is not', null).as('billed'),
          fn.sum<number | null>('amount').filterWhere('method', 'is not', null).as('paid'),
        ])
        .groupBy('counted'),
    );
    return Array.from({ length: MONTHS_CHARTED }, (_, index) => {
      const month = addMonths(last, index + 1 - MONTHS_CHARTED);
      const { billed, paid } = sums.find(({ counted }) => counted === month) ?? {};
      return { month, billed: billed ?? 0, collected: 0 - (paid ?? 0) };
    });
  }

  private async attendanceIn(month: string): Promise<MonthFigures['attendance']> {
    const { timeZone } = await this.settings.read();
    return this.database.one(
      db
        .selectFrom('lesson_roster')
        .select(({ fn }) => [
          fn.countAll<number>().filterWhere('mark', 'in', ['present', 'late']).as('came'),
          fn.count<number>('mark').as('marked'),
        ])
        .where('isCancelled', '=', false)
        .where('startsAt', '>=', instantOf(`${month}-01`, 0, timeZone))
        .where('startsAt', '<', instantOf(`${addMonths(month, 1)}-01`, 0, timeZone))
        .where('startsAt', '<=', this.clock.now()),
    );
  }
}
