import { Injectable } from '@nestjs/common';
import { sortBy, zipWith } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { pick } from 'es-toolkit/object';
import { sql } from 'kysely';
import { LessonPlanner } from '../../classes/lessons/lesson-planner.ts';
import type { DocumentView, RunBody, RunView } from '../../contract/billing.ts';
import { addMonths, lastDayOf, monthOf } from '../../contract/dates.ts';
import { Database } from '../../platform/database/database.ts';
import { insertAll } from '../../platform/database/queries.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { forbidden, found, invalid } from '../../platform/http/problem.ts';
import type { Caller } from '../../platform/http/routes.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { billOf, Books } from '../ledger/books.ts';
import { LedgerLists } from '../ledger/ledger-lists.ts';
import { type Bill, RATE_FIELDS, reckon, type School, type StoredFee } from '../owing/reckoning.ts';
import { db } from '../tables.ts';
import { BillingReader } from './school-reader.ts';
import { warningsOf } from './warnings.ts';

const MOST_MONTHS_AHEAD = 12;
/** From this day on, an automatic run is for the coming month. */
const MID_MONTH = 15;

/** Bills the difference between what is owed and what was billed, so a repeat bills nothing. */
@Injectable()
export class BillingRuns {
  constructor(
    private readonly database: Database,
    private readonly reader: BillingReader,
    private readonly books: Books,
    private readonly lists: LedgerLists,
    private readonly planner: LessonPlanner,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
  ) {}

  /** With a `userId`, for that family alone. A preview is the same run, rolled back, but its lessons stay planned. */
  async run(run: RunBody, dryRun = false, userId?: string): Promise<RunView> {
    const { month } = run;
    await this.planThrough(month);
    return this.database.maybeRehearse(dryRun, () =>
      this.books.keep(async () => {
        if (userId)
          found(await this.database.row(db.selectFrom('users').select('id').where('id', '=', userId)), 'Account');
        const school = await this.reader.read(month, userId);
        const { fees, bills, ...doubts } = reckon(school, run);
        const isBilled = (each: { userId: string }): boolean => !userId || each.userId === userId;
        await this.storeFees(fees.filter(isBilled));
        const invoices = await this.issue(bills.filter(isBilled), month);
        if (!userId) await this.closeMonths(school, run);
        return {
          month,
          invoices: invoices.map((invoice) =>
            pick(invoice, ['id', 'number', 'accountId', 'accountName', 'total', 'lines']),
          ),
          total: sumBy(invoices, ({ total }) => total),
          wasBilled: school.billedMonths.has(month),
          warnings: warningsOf(school, month, doubts),
        };
      }),
    );
  }

  /** An earlier month would be backdating, and a later one would fix prices far ahead. */
  async checkMonthFor({ role }: Pick<Caller, 'role'>, month: string): Promise<void> {
    const thisMonth = monthOf(await this.settings.today());
    if (role === 'admin' || month === thisMonth || month === addMonths(thisMonth, 1)) return;
    throw forbidden(
      say('The desk can bill only this month and the next', '接待處只可為本月及下月發單', '前台只能为本月和下月开单'),
    );
  }

  /** Only in a school whose billing has been started by hand, and once for a month. */
  @Sweep({ name: 'billing.run-due', queue: 'housekeeping', everyMinutes: 30 })
  async runIfDue(): Promise<void> {
    const [{ billingDay, billingStartMonth }, today] = [await this.settings.read(), await this.settings.today()];
    if (!billingDay || !billingStartMonth || Number(today.slice(8)) < billingDay || !(await this.settings.isDaytime()))
      return;
    const month = addMonths(monthOf(today), billingDay >= MID_MONTH ? 1 : 0);
    const billed = db.selectFrom('billed_months').select('month').where('month', '=', month);
    if (month >= billingStartMonth && !(await this.database.row(billed))) await this.run({ month });
  }

  /** A sibling's discount on a term depends on the family's other classes until that term ends. */
  private async planThrough(month: string): Promise<void> {
    if (month > addMonths(monthOf(await this.settings.today()), MOST_MONTHS_AHEAD))
      throw invalid({ month: say('Bill at most a year ahead', '最多只可預先一年發單', '最多只能提前一年开单') });
    const terms = db
      .selectFrom('classes as c')
      .innerJoin('class_types as t', 't.id', 'c.classTypeId')
      .select((eb) => eb.fn.max('c.lastDate').as('lastDate'))
      .where('c.endedAt', 'is', null)
      .where('c.firstDate', '<=', lastDayOf(month))
      .where('c.lastDate', '<=', lastDayOf(addMonths(month, MOST_MONTHS_AHEAD)))
      .where((eb) => eb(sql`${eb.fn.coalesce('c.price', 't.price')} ->> 'per'`, '=', 'term'));
    const termEnd =
      (await this.settings.read()).siblingDiscountPercent > 0 && (await this.database.one(terms)).lastDate;
    await this.planner.planThrough(lastDayOf(termEnd && termEnd > month ? monthOf(termEnd) : month));
  }

  private async storeFees(fees: StoredFee[]): Promise<void> {
    if (fees.length === 0) return;
    const rate = RATE_FIELDS.map((field) => [field, sql.ref(`excluded.${field}`)]);
    await this.database.run(
      insertAll(db, 'fees', fees).onConflict((same) => same.column('id').doUpdateSet(Object.fromEntries(rate))),
    );
    await this.database.analyzeAfter(fees.length, 'fees');
  }

  /** Numbered in the order of their first learners' names. */
  private async issue(unordered: Bill[], month: string): Promise<DocumentView[]> {
    if (unordered.length === 0) return [];
    const bills = sortBy(unordered, [({ lines }) => lines[0]?.line.learnerName, 'userId']);
    const entryIds = await this.books.enter(
      bills.map(({ userId, lines }) => ({
        ...billOf(
          userId,
          lines.map(({ line }) => line),
        ),
        month,
      })),
    );
    const billed = zipWith(bills, entryIds, ({ lines }, entryId) =>
      lines.map(({ feeId, line: { amount } }) => ({ feeId, entryId, amount })),
    );
    await this.database.run(insertAll(db, 'billed_fees', billed.flat()));
    await this.database.analyzeAfter(bills.length, 'payers, ledger_entries, ledger_texts, billed_fees');
    return this.lists.documents(entryIds);
  }

  /** The run has billed any month that was skipped, too. */
  private async closeMonths({ startMonth, today }: School, { month, reprice = false }: RunBody): Promise<void> {
    const months: string[] = [];
    for (let each = startMonth; each <= month; each = addMonths(each, 1)) months.push(each);
    if (months.length === 0) return;
    await this.database.run(
      insertAll(
        db,
        'billed_months',
        months.map((each) => ({ month: each, ...today })),
      ).onConflict((same) => same.doNothing()),
    );
    if (reprice) await this.database.run(db.updateTable('billed_months').set(today).where('month', '=', month));
    await this.settings.change({ billingStartMonth: startMonth });
    await this.outbox.record('billing.run', { month, isCorrection: reprice });
  }
}
