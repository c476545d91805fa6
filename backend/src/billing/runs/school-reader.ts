import { Injectable } from '@nestjs/common';
import { compact, uniq } from 'es-toolkit/array';
import { pick } from 'es-toolkit/object';
import { type AliasableExpression, type Expression, type InferResult, type RawBuilder, sql } from 'kysely';
import { addMonths } from '../../contract/dates.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, arrayOf } from '../../platform/database/queries.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { priceKey, type School } from '../owing/reckoning.ts';
import { db } from '../tables.ts';

/** A term lasts a year at most, so a seat in one began no earlier than this before any of its months. */
const TERM_MONTHS = 13;

function monthIn(date: Expression<string>): RawBuilder<string> {
  return sql`to_char(${date}, 'YYYY-MM')`;
}

function byKey<Row>(rows: Row[], keyOf: (row: Row) => string): Map<string, Row> {
  return new Map(rows.map((row) => [keyOf(row), row]));
}

/** Reads all that a run reckons with, in a number of queries that does not depend on the size of the school. */
@Injectable()
export class BillingReader {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  /** With a `userId`, for that family alone. */
  async read(month: string, userId?: string): Promise<School> {
    const { billingStartMonth, siblingDiscountPercent, termInstalments } = await this.settings.read();
    const billedMonths = await this.database.rows(db.selectFrom('billed_months').selectAll().orderBy('month'));
    const startMonth = billingStartMonth ?? billedMonths[0]?.month ?? month;
    const learners = await this.learners(userId);
    const learnerIds = anyOf(learners.map(({ id }) => id));
    const fees = await this.database.rows(
      db.selectFrom('fees').selectAll().where('learnerId', '=', learnerIds).orderBy('position'),
    );
    const earliest = fees.reduce((first, fee) => (fee.month < first ? fee.month : first), startMonth);
    const seats = await this.seats(learnerIds, `${addMonths(earliest, -TERM_MONTHS)}-01`);
    const classIds = anyOf(uniq([...seats, ...fees].map(({ classId }) => classId)));

    const prices = await this.database.rows(
      db
        .selectFrom('fees')
        .distinctOn(['kind', 'classId', 'month'])
        .select(['kind', 'classId', 'month', 'price', 'term'])
        .where('classId', '=', classIds)
        .orderBy('kind')
        .orderBy('classId')
        .orderBy('month')
        .orderBy('position', 'desc'),
    );
    const billed = await this.database.rows(
      db
        .selectFrom('billed_fees as b')
        .innerJoin('ledger as e', 'e.id', 'b.entryId')
        .select(['b.feeId', 'e.userId', 'b.amount'])
        .where('b.feeId', '=', anyOf(fees.map(({ id }) => id))),
    );
    return {
      startMonth,
      today: { siblingPercent: siblingDiscountPercent, inInstalments: termInstalments },
      billedMonths: new Map(billedMonths.map(({ month: key, ...rate }) => [key, rate])),
      classes: await this.classes(classIds),
      learners: byKey(learners, ({ id }) => id),
      seats,
      fees,
      billedPrices: new Map(prices.map((row) => [priceKey(row), pick(row, ['price', 'term'])])),
      billed,
    };
  }

  /** A family also answers for the billed months of a learner who has since been merged into another's. */
  private learners(userId?: string): Promise<{ id: string; name: string; userId: string; ownPercent: number }[]> {
    const learners = db
      .selectFrom('learners as l')
      .leftJoin('discounts as d', 'd.learnerId', 'l.id')
      .select((eb) => ['l.id', 'l.name', 'l.userId', eb.fn.coalesce('d.percent', eb.lit(0)).as('ownPercent')]);
    if (!userId) return this.database.rows(learners);
    const billedFor = db.selectFrom('fees').select('learnerId').where('userId', '=', userId);
    return this.database.rows(learners.where((eb) => eb('l.userId', '=', userId).or('l.id', 'in', billedFor)));
  }

  private async seats(learnerIds: RawBuilder<string>, since: string): Promise<School['seats']> {
    const trials = db
      .selectFrom('guests as g')
      .innerJoin('lessons as l', 'l.id', 'g.lessonId')
      .select(['g.learnerId', 'l.classId', 'l.date', sql<'charged' | 'credited' | 'default'>`'charged'`.as('standing')])
      .where('g.kind', '=', 'trial')
      .where('g.endedBy', 'is', null)
      // A seat that staff have backdated over it is charged instead.
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom('lesson_roster')
              .whereRef('lessonId', '=', 'l.id')
              .whereRef('learnerId', '=', 'g.learnerId')
              .where('enrollmentId', 'is not', null),
          ),
        ),
      );
    const sources = {
      tuition: db.selectFrom('seat_lessons').select(['learnerId', 'classId', 'date', 'standing']),
      trial: trials,
    };
    const seats: School['seats'][] = [];
    for (const kind of ['tuition', 'trial'] as const) {
      const lessons: AliasableExpression<InferResult<typeof trials>[number]> = sources[kind];
      const rows = await this.database.rows(
        db
          .selectFrom(lessons.as('seat'))
          .select(({ fn, ref }) => [
            'learnerId',
            'classId',
            monthIn(ref('date')).as('month'),
            fn.countAll<number>().filterWhere('standing', '=', 'charged').as('charged'),
            fn.countAll<number>().filterWhere('standing', '=', 'credited').as('credited'),
            fn.countAll<number>().filterWhere('standing', '=', 'default').as('byDefault'),
            fn.min('date').as('firstDate'),
            fn.max('date').as('lastDate'),
          ])
          .where('learnerId', '=', learnerIds)
          .where('date', '>=', since)
          .groupBy(['learnerId', 'classId', 'month']),
      );
      seats.push(rows.map((row) => ({ ...row, kind })));
    }
    return seats.flat();
  }

  private async classes(classIds: RawBuilder<string>): Promise<School['classes']> {
    const classes = await this.database.rows(
      db
        .selectFrom('classes as c')
        .innerJoin('class_types as t', 't.id', 'c.classTypeId')
        .leftJoin('rooms as room', 'room.id', 'c.roomId')
        .select(['c.id', 'c.firstDate', 'c.lastDate', 't.trialPrice', 'room.name as roomName', 'room.address'])
        .select(({ fn, selectFrom }) => [
          fn.coalesce('c.name', 't.name').as('name'),
          fn.coalesce('c.price', 't.price').as('price'),
          arrayOf(
            selectFrom('regular_lessons')
              .select(sql<string>`date::text`.as('date'))
              .whereRef('classId', '=', 'c.id')
              .orderBy('date'),
          ).as('dates'),
        ])
        .where('c.id', '=', classIds),
    );
    return new Map(
      classes.map(({ id, roomName, address, ...weekly }) => [
        id,
        { ...weekly, venue: compact([roomName, address]).join(', ') || null },
      ]),
    );
  }
}
