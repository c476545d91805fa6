import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { compact, uniq } from 'es-toolkit/array';
import { sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { sum } from 'es-toolkit/math';
import type {
  BankLinesQuery,
  BankLineView,
  MatchBody,
  StatementColumns,
  StatementReport,
} from '../../contract/bank.ts';
import type { List } from '../../contract/fields.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, arrayOf, json } from '../../platform/database/queries.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, found } from '../../platform/http/problem.ts';
import { say } from '../../platform/wording.ts';
import { Books } from '../ledger/books.ts';
import { Payments } from '../payments/payments.ts';
import { certainOf, type Family, suggester } from './suggestions.ts';
import { db } from '../tables.ts';
import { type Deposit, fingerprintOf, unseenIn } from './unseen.ts';

type OpenLine = Pick<Deposit, 'date' | 'amount' | 'details'> & { id: string };

/** Payments that could be on a statement, and that no line accounts for. */
const UNMATCHED_RECEIPTS = db
  .selectFrom('ledger as e')
  .where('e.kind', '=', 'payment')
  .where('e.method', 'not in', ['cash', 'card'])
  .where('e.isReversed', '=', false)
  .where(({ not, exists, selectFrom }) => not(exists(selectFrom('bank_lines').whereRef('entryId', '=', 'e.id'))));

const FAMILIES = db
  .selectFrom('users as u')
  .select(['u.id as accountId', 'u.name as accountName', 'u.guardian'])
  .select(({ selectFrom, ref }) => [
    arrayOf(selectFrom('learners').select('name').whereRef('userId', '=', 'u.id')).as('names'),
    arrayOf(selectFrom('payers').select('reference').whereRef('userId', '=', 'u.id')).as('references'),
    arrayOf(selectFrom('ledger').select('number').whereRef('userId', '=', 'u.id').where('kind', '=', 'invoice')).as(
      'numbers',
    ),
    arrayOf(
      selectFrom('open_invoices')
        .select(sql<number>`due::int`.as('due'))
        .whereRef('userId', '=', 'u.id'),
    ).as('dues'),
    jsonArrayFrom(
      UNMATCHED_RECEIPTS.select(['e.id', 'e.number', 'e.amount', 'e.date']).where('e.userId', '=', ref('u.id')),
    ).as('receipts'),
    jsonArrayFrom(
      selectFrom('bank_lines as b')
        .innerJoin('ledger as e', 'e.id', 'b.entryId')
        .select(['b.date', 'b.amount'])
        .whereRef('e.userId', '=', 'u.id')
        .where('e.isReversed', '=', false),
    ).as('deposits'),
  ])
  .where('u.id', 'in', db.selectFrom('payers').select('userId'));

/** Turns the lines of bank statements into payments, each once. */
@Injectable()
export class BankLines {
  constructor(
    private readonly database: Database,
    private readonly books: Books,
    private readonly payments: Payments,
    private readonly outbox: Outbox,
  ) {}

  /** Stores those that are new, and records a payment for each that quotes a family's reference. */
  take(deposits: Deposit[]): Promise<StatementReport['lines']> {
    return this.books.keep(async () => {
      const alike = db
        .selectFrom('bank_lines')
        .select(['date', 'amount', 'fingerprint', 'balance'])
        .where('date', '=', anyOf(uniq(deposits.map(({ date }) => date))));
      const { unseen, doubtful } = unseenIn(deposits, await this.database.rows(alike));
      const suggest = suggester(await this.families());
      const report: StatementReport['lines'] = [];
      for (const deposit of deposits) {
        const { line, balance, ...shown } = deposit;
        if (!unseen.has(deposit)) {
          report.push({ line, ...shown, outcome: 'seen_before', accountName: null });
          continue;
        }
        const id = randomUUID();
        await this.database.run(
          db.insertInto('bank_lines').values({ id, ...shown, balance, fingerprint: fingerprintOf(deposit) }),
        );
        const named = certainOf(suggest(deposit));
        const family = named?.hasTwin && doubtful.has(deposit) ? undefined : named;
        if (family) await this.link(id, await this.pay({ id, ...shown }, family.accountId));
        report.push({
          line,
          ...shown,
          outcome: family ? 'matched' : 'unmatched',
          accountName: family?.accountName ?? null,
        });
      }
      if (unseen.size > 0) await this.outbox.record('statement.uploaded', { lines: unseen.size });
      return report;
    });
  }

  async open({ isIgnored = false, ...paging }: BankLinesQuery): Promise<List<BankLineView>> {
    const lines = db
      .selectFrom('open_bank_lines')
      .select(['id', 'date', 'amount', 'details', 'isIgnored'])
      .where('isIgnored', '=', isIgnored);
    const { items, total } = await this.database.page(lines.orderBy('date').orderBy('position'), paging);
    const suggest = suggester(items.length > 0 ? await this.families() : []);
    return { items: items.map((line) => ({ ...line, suggestions: suggest(line) })), total };
  }

  match(id: string, { accountId, receiptId }: MatchBody): Promise<void> {
    return this.books.keep(async () => {
      const line = await this.stillOpen(id);
      if (!receiptId) return this.link(id, await this.pay(line, accountId));
      const same = UNMATCHED_RECEIPTS.select('e.id').where((eb) =>
        eb.and({ 'e.id': receiptId, 'e.userId': accountId, 'e.amount': -line.amount }),
      );
      return this.link(id, found(await this.database.row(same), 'Receipt').id);
    });
  }

  /** For money that is no fee, such as interest. */
  ignore(id: string, isIgnored: boolean): Promise<void> {
    return this.books.keep(async () => {
      await this.stillOpen(id);
      await this.database.run(db.updateTable('bank_lines').set({ isIgnored }).where('id', '=', id));
    });
  }

  async columnsFor(headings: string): Promise<StatementColumns | undefined> {
    return (
      await this.database.row(db.selectFrom('statement_layouts').select('columns').where('headings', '=', headings))
    )?.columns;
  }

  async remember(headings: string, chosen: StatementColumns): Promise<void> {
    const columns = json(chosen);
    await this.database.run(
      db
        .insertInto('statement_layouts')
        .values({ headings, columns })
        .onConflict((same) => same.column('headings').doUpdateSet({ columns })),
    );
  }

  private async pay({ date, amount, details }: OpenLine, accountId: string): Promise<string> {
    const method = /fps|轉數快|转数快/i.test(details) ? 'fps' : 'transfer';
    return (await this.payments.record({ accountId, amount, date, method, note: details, key: `bank:${randomUUID()}` }))
      .entryId;
  }

  private async link(id: string, entryId: string): Promise<void> {
    await this.database.run(db.updateTable('bank_lines').set({ entryId, isIgnored: false }).where('id', '=', id));
  }

  private async stillOpen(id: string): Promise<OpenLine> {
    found(await this.database.row(db.selectFrom('bank_lines').select('id').where('id', '=', id)), 'Line');
    const line = await this.database.row(db.selectFrom('open_bank_lines').selectAll().where('id', '=', id));
    if (line) return line;
    throw conflict('line_matched', say('This line has been matched already', '這一項已經配對', '这一项已经匹配'));
  }

  private async families(): Promise<Family[]> {
    return (await this.database.rows(FAMILIES)).map(
      ({ guardian, names, references, numbers, dues, receipts, ...account }) => ({
        ...account,
        names: compact([...names, guardian?.name]),
        references: compact([...references, ...numbers]),
        amounts: [...dues, sum(dues)],
        receipts: receipts.map((receipt) => ({ ...receipt, number: receipt.number ?? '', amount: -receipt.amount })),
      }),
    );
  }
}
