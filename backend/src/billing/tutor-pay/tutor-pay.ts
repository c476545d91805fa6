import { Injectable } from '@nestjs/common';
import { sumBy } from 'es-toolkit/math';
import { MonthlyHours } from '../../classes/attendance/monthly-hours.ts';
import { monthOf } from '../../contract/dates.ts';
import type { ApprovalBody, PayAdjustmentBody, PayStatement, Rates } from '../../contract/tutor-pay.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { json } from '../../platform/database/queries.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, found, invalid, Problem } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { Tutors } from '../../tutors/tutors.ts';
import { db } from '../tables.ts';
import { payLinesOf } from './pay-lines.ts';

function alreadyApproved(): Problem {
  return conflict(
    'month_approved',
    say(
      'This month is approved. Put the correction on the next',
      '這個月已批核，請在下一個月更正',
      '这个月已批准，请在下一个月更正',
    ),
    'month',
  );
}

/** Rates, and each month's statements. */
@Injectable()
export class TutorPay {
  constructor(
    private readonly database: Database,
    private readonly tutors: Tutors,
    private readonly hours: MonthlyHours,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async ratesOf(tutorId: string): Promise<Rates> {
    await this.tutors.view(tutorId);
    return (
      (await this.database.row(db.selectFrom('tutor_rates').select('rates').where('tutorId', '=', tutorId))) ?? {
        rates: [],
      }
    );
  }

  /** For every month that is not approved. */
  setRates(tutorId: string, { rates: chosen }: Rates): Promise<Rates> {
    return this.database.transaction(async () => {
      await this.tutors.lock(tutorId);
      await this.database.run(db.deleteFrom('tutor_rates').where('tutorId', '=', tutorId));
      if (chosen.length > 0)
        await this.database.run(db.insertInto('tutor_rates').values({ tutorId, rates: json(chosen) }));
      await this.outbox.record('pay.rates_changed', { tutorId });
      return { rates: chosen };
    });
  }

  /** Of the tutors who have anything on theirs, or else of one tutor. */
  async statements(month: string, tutorId?: string): Promise<PayStatement[]> {
    const tutors = await this.database.rows(
      db
        .selectFrom('tutors as t')
        .leftJoin('tutor_rates as r', 'r.tutorId', 't.id')
        .select(['t.id', 't.name', 'r.rates'])
        .where((eb) => eb.and({ 't.id': tutorId }))
        .orderBy('t.name'),
    );
    const approved = await this.database.rows(
      db
        .selectFrom('pay_statements')
        .selectAll()
        .where((eb) => eb.and({ tutorId }))
        .orderBy('approvedAt'),
    );
    const adjustments = await this.database.rows(
      db
        .selectFrom('pay_adjustments')
        .selectAll()
        .where((eb) => eb.and({ tutorId }))
        .orderBy('createdAt'),
    );
    const taught = await this.hours.taughtInMonths([month, ...approved.map((each) => each.month)], tutorId);

    const statements = tutors.map(({ id, name: tutorName, rates }) => {
      const own = <Row extends { tutorId: string | null }>(rows: Row[]): Row[] =>
        rows.filter((row) => row.tutorId === id);
      const locked = own(approved).filter((statement) => statement.month === month);
      const record = {
        rates: rates ?? [],
        taught: own(taught),
        adjustments: own(adjustments),
        approved: own(approved),
      };
      const lines = locked.length > 0 ? locked.flatMap((statement) => statement.lines) : payLinesOf(record, month);
      const approvedAt = locked[0]?.approvedAt.toISOString() ?? null;
      return {
        id,
        tutorName,
        month,
        lines,
        total: sumBy(lines, ({ amount }) => amount),
        hasRates: rates !== null,
        approvedAt,
      };
    });
    return tutorId ? statements : statements.filter(({ lines }) => lines.length > 0);
  }

  async statement(month: string, tutorId: string): Promise<PayStatement> {
    return found((await this.statements(month, tutorId))[0], 'Tutor');
  }

  /** A repeat changes nothing. */
  approve(tutorId: string, { month, total }: ApprovalBody): Promise<PayStatement> {
    return this.database.transaction(async () => {
      await this.tutors.lock(tutorId);
      const draft = await this.statement(month, tutorId);
      if (draft.approvedAt) return draft;
      if (month > monthOf(await this.settings.today()))
        throw invalid({ month: say('This month has not begun', '這個月還未開始', '这个月还没开始') });
      if (total !== undefined && total !== draft.total)
        throw conflict(
          'edit_conflict',
          say(
            'This statement has changed. Look at it again',
            '這份結算已有變動，請重新查看',
            '这份结算已有变动，请重新查看',
          ),
        );
      if (draft.lines.some(({ kind, hourly }) => kind !== 'adjustment' && hourly === null))
        throw conflict(
          'rate_missing',
          say(
            'Some of these lessons have no rate. Set it on the tutor’s page',
            '部分課堂未設時薪，請在導師頁面設定',
            '部分课未设时薪，请在导师页面设置',
          ),
        );
      const { rates } = await this.ratesOf(tutorId);
      await this.database.run(
        db
          .insertInto('pay_statements')
          .values({ tutorId, month, rates: json(rates), lines: json(draft.lines), approvedAt: this.clock.now() }),
      );
      await this.outbox.record('pay.approved', { tutorId, month, amount: draft.total });
      return this.statement(month, tutorId);
    });
  }

  adjust(tutorId: string, adjustment: PayAdjustmentBody): Promise<PayStatement> {
    const { month, amount } = adjustment;
    return this.database.transaction(async () => {
      await this.tutors.lock(tutorId);
      if ((await this.statement(month, tutorId)).approvedAt) throw alreadyApproved();
      await this.database.run(
        db.insertInto('pay_adjustments').values({ tutorId, ...adjustment, createdAt: this.clock.now() }),
      );
      await this.outbox.record('pay.adjusted', { tutorId, month, amount });
      return this.statement(month, tutorId);
    });
  }

  removeAdjustment(id: string): Promise<PayStatement> {
    return this.database.transaction(async () => {
      const removed = await this.database.row(db.deleteFrom('pay_adjustments').where('id', '=', id).returningAll());
      const { tutorId, month, amount } = found(removed, 'Adjustment');
      await this.tutors.lock(tutorId);
      const statement = await this.statement(month, tutorId);
      if (statement.approvedAt) throw alreadyApproved();
      await this.outbox.record('pay.adjusted', { tutorId, month, amount: -amount });
      return statement;
    });
  }

  /** The tutor who stays keeps their own rates, if they have any. */
  @OnEvents({ name: 'pay.follow-merged-tutor', queue: 'housekeeping', events: ['tutor.merged'], joinsChange: true })
  async followMerge({ payload: { tutorId, duplicateId } }: RecordedEvent<'tutor.merged'>): Promise<void> {
    const hasRates = (await this.ratesOf(tutorId)).rates.length > 0;
    for (const table of ['pay_statements', 'pay_adjustments', ...(hasRates ? [] : (['tutor_rates'] as const))] as const)
      await this.database.run(db.updateTable(table).set({ tutorId }).where('tutorId', '=', duplicateId));
  }
}
