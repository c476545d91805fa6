import { Injectable } from '@nestjs/common';
import { compact } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { pick } from 'es-toolkit/object';
import type { AdjustmentBody, BillLine, PaymentBody, RefundBody, WriteOffBody } from '../../contract/billing.ts';
import { monthOf } from '../../contract/dates.ts';
import { moneyWords } from '../../contract/money.ts';
import { Database } from '../../platform/database/database.ts';
import { conflict, forbidden, found, invalid } from '../../platform/http/problem.ts';
import type { Caller } from '../../platform/http/routes.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { billOf, Books } from '../ledger/books.ts';
import { db } from '../tables.ts';

export interface Entered {
  entryId: string;
  isNew: boolean;
}

/** Keys that callers choose stay apart from the product's own. */
const callerKey = (key: string): string => `key:${key}`;

/** Money in and out, and what staff add to a ledger by hand. */
@Injectable()
export class Payments {
  constructor(
    private readonly database: Database,
    private readonly books: Books,
    private readonly settings: Settings,
  ) {}

  async take(
    { key, ...payment }: PaymentBody,
    { userId: cashierId, role }: Pick<Caller, 'userId' | 'role'>,
  ): Promise<Entered> {
    const today = await this.settings.today();
    const { date = today } = payment;
    if (date > today) throw invalid({ date: say('This date is still to come', '這個日期還未到', '这个日期还没到') });
    if (date < today && role !== 'admin')
      throw forbidden(
        say('Only an admin can backdate a payment', '只有管理員可以補記較早的付款', '只有管理员可以补记较早的付款'),
      );
    return this.record({ ...payment, key: callerKey(key) }, cashierId);
  }

  /** One from a bank statement passed through nobody's hands. */
  record({ accountId: userId, amount, ...payment }: PaymentBody, cashierId?: string): Promise<Entered> {
    return this.books.keep(async () => {
      const lines = await this.linesSettled(userId, amount);
      const entered = await this.books.enterOnce({
        ...payment,
        userId,
        kind: 'payment',
        amount: -amount,
        cashierId,
        lines,
      });
      if (entered.isNew) await this.settleClaims(userId);
      return entered;
    });
  }

  refund({ accountId: userId, amount, method, reason: note, key }: RefundBody, cashierId: string): Promise<Entered> {
    return this.books.keep(() =>
      this.books.enterOnce(
        { userId, kind: 'refund', amount, method, note, key: callerKey(key), cashierId },
        async () => {
          const credit = Math.max(0, -(await this.books.balanceOf(userId)));
          const paid = await this.books.paidBy(userId);
          if (amount <= credit && amount > paid) {
            const sum = await this.inWords(paid);
            const sentence = say(
              `The family has paid only ${sum}`,
              `這個家庭只繳付了 ${sum}`,
              `这个家庭只缴纳了 ${sum}`,
            );
            throw conflict('exceeds_credit', sentence, 'amount');
          }
          if (amount <= credit) return;
          const most = await this.inWords(credit);
          const sentence = say(
            `The family is ${most} in credit. To refund more, add a discount first`,
            `這個家庭的結餘為 ${most}。如要退回更多，請先加入折扣`,
            `这个家庭的结余为 ${most}。如要退回更多，请先添加折扣`,
          );
          throw conflict('exceeds_credit', sentence, 'amount');
        },
      ),
    );
  }

  writeOff({ accountId: userId, amount, reason: note, key }: WriteOffBody): Promise<Entered> {
    return this.books.keep(() =>
      this.books.enterOnce({ userId, kind: 'write_off', amount: -amount, note, key: callerKey(key) }, async () => {
        const debt = Math.max(0, await this.books.balanceOf(userId));
        if (amount <= debt) return;
        const most = await this.inWords(debt);
        throw conflict(
          'exceeds_debt',
          say(`The family owes ${most}`, `這個家庭欠款為 ${most}`, `这个家庭欠款为 ${most}`),
          'amount',
        );
      }),
    );
  }

  /** As an invoice or a credit note of its own. */
  adjust({ accountId, amount, reason, key }: AdjustmentBody): Promise<Entered> {
    return this.books.keep(async () => {
      const month = monthOf(await this.settings.today());
      return this.books.enterOnce({
        ...billOf(accountId, [{ kind: 'adjustment', amount, reason }]),
        month,
        key: callerKey(key),
      });
    });
  }

  /** It goes in the cash-up of whoever took the money. */
  reverse(entryId: string, note: string): Promise<Entered> {
    return this.books.keep(async () => {
      const entry = found(
        await this.database.row(db.selectFrom('ledger').selectAll().where('id', '=', entryId)),
        'Entry',
      );
      if (!['payment', 'refund', 'write_off'].includes(entry.kind)) {
        const sentence = say(
          'Only a payment, a refund or a write-off can be reversed. Add a discount or a charge instead',
          '只有付款、退款或撇帳可以沖銷，請改為加入折扣或收費',
          '只有付款、退款或核销可以冲销，请改为添加折扣或收费',
        );
        throw conflict('not_reversible', sentence);
      }
      const undone = { ...pick(entry, ['userId', 'method', 'cashierId']), amount: -entry.amount, reversesId: entryId };
      return this.books.enterOnce({
        ...undone,
        kind: 'reversal',
        note: compact([entry.number, note]).join(': '),
        key: `reversal:${entryId}`,
      });
    });
  }

  /** What a receipt is for: the invoices that it settles or, if it is paid in advance, the family's present seats. */
  private async linesSettled(userId: string, amount: number): Promise<BillLine[]> {
    const open = await this.database.rows(
      db
        .selectFrom('open_invoices as i')
        .innerJoin('ledger_texts as t', 't.entryId', 'i.entryId')
        .select(['i.due', 't.lines'])
        .where('i.userId', '=', userId)
        .orderBy('i.position'),
    );
    const settled = open.filter((_, index) => sumBy(open.slice(0, index), ({ due }) => due) < amount);
    if (settled.length > 0) return settled.flatMap(({ lines }) => lines);
    const seats = await this.database.rows(
      db
        .selectFrom('held_seats as seat')
        .innerJoin('learners as l', 'l.id', 'seat.learnerId')
        .innerJoin('classes as c', 'c.id', 'seat.classId')
        .innerJoin('class_types as t', 't.id', 'c.classTypeId')
        .leftJoin('rooms as room', 'room.id', 'c.roomId')
        .select((eb) => [
          'l.name as learnerName',
          eb.fn.coalesce('c.name', 't.name').as('className'),
          'room.name as roomName',
          'room.address',
        ])
        .where('l.userId', '=', userId)
        .where('seat.isLive', '=', true),
    );
    return seats.map(({ roomName, address, ...names }) => ({
      kind: 'tuition',
      amount: 0,
      ...names,
      venue: compact([roomName, address]).join(', ') || null,
    }));
  }

  /** Or staff would confirm the claim as well, and count the money twice. */
  private async settleClaims(userId: string): Promise<void> {
    await this.database.run(
      db
        .updateTable('payment_claims')
        .set({ status: 'settled' })
        .where((eb) => eb.and({ userId, status: 'open' })),
    );
  }

  private async inWords(cents: number): Promise<string> {
    return moneyWords(cents, (await this.settings.read()).currency);
  }
}
