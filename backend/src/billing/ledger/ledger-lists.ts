import { Injectable, StreamableFile } from '@nestjs/common';
import { uniq } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { pick } from 'es-toolkit/object';
import { type InferResult, sql } from 'kysely';
import type { CashUp, DocumentView, EntryView, FeesView, LedgerQuery, LedgerView } from '../../contract/billing.ts';
import { addDays } from '../../contract/dates.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import { entryWords, methodWords } from '../../contract/money-wording.ts';
import { PAYMENT_METHODS } from '../../contract/money.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { csvFile } from '../../platform/http/csv.ts';
import { found } from '../../platform/http/problem.ts';
import { instantOf } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { db } from '../tables.ts';
import { Books } from './books.ts';
import { fpsPayloadOf } from './fps-code.ts';

/** The latest first. An entry outlives its words. */
const ENTRIES = db
  .selectFrom('ledger as e')
  .leftJoin('ledger_texts as t', 't.entryId', 'e.id')
  .select(['e.id', 'e.kind', 'e.number', 'e.userId as accountId', 'e.amount', 'e.date', 'e.method', 'e.isReversed'])
  .select(['e.dueOn', 'e.createdAt', 't.accountName', 't.cashierName', 't.note', 'e.cashierId'])
  .orderBy('e.position', 'desc');
const DOCUMENTS = ENTRIES.select(['e.reference', 't.schoolName', 't.lines']).where('e.number', 'is not', null);

type EntryRow = InferResult<typeof ENTRIES>[number];
type Dues = Map<string, number>;

function entryOf({ cashierId: _cashier, ...row }: EntryRow, dues: Dues): EntryView {
  const words = { accountName: row.accountName ?? '', note: row.note ?? '' };
  return { ...row, ...words, due: dues.get(row.id) ?? 0, createdAt: row.createdAt.toISOString() };
}

/** What staff noted is not for the family. */
export function forFamily<Entry extends EntryView>(entry: Entry): Entry {
  return { ...entry, note: '' };
}

/** Reading the books. */
@Injectable()
export class LedgerLists {
  constructor(
    private readonly database: Database,
    private readonly books: Books,
    private readonly settings: Settings,
  ) {}

  async of(userId: string, paging: PageQuery): Promise<LedgerView> {
    found(await this.database.row(db.selectFrom('users').select('id').where('id', '=', userId)), 'Account');
    const { items, total } = await this.database.page(ENTRIES.where('e.userId', '=', userId), paging);
    return { balance: await this.books.balanceOf(userId), items: await this.entriesOf(items), total };
  }

  async entry(entryId: string): Promise<EntryView> {
    return found((await this.entriesOf(await this.database.rows(ENTRIES.where('e.id', '=', entryId))))[0], 'Entry');
  }

  async documents(entryIds: string[], userId?: string): Promise<DocumentView[]> {
    const chosen = DOCUMENTS.where('e.id', '=', anyOf(entryIds)).where((eb) => eb.and({ 'e.userId': userId }));
    return this.documentsOf(await this.database.rows(chosen.clearOrderBy().orderBy('e.position')));
  }

  async document(entryId: string, userId?: string): Promise<DocumentView> {
    return found((await this.documents([entryId], userId))[0], 'Document');
  }

  /** Credit notes too. */
  async invoicesOf(userId: string, paging: PageQuery): Promise<List<DocumentView>> {
    const { items, total } = await this.database.page(
      DOCUMENTS.where('e.userId', '=', userId).where('e.kind', '<>', 'payment'),
      paging,
    );
    return { items: await this.documentsOf(items), total };
  }

  async feesOf(userId: string): Promise<FeesView> {
    const [school, balance] = [await this.settings.read(), await this.books.balanceOf(userId)];
    const { claimedAt, ...standing } = await this.database.one(
      db.selectNoFrom(({ selectFrom, fn }) => [
        selectFrom('payers')
          .select('reference')
          .where('userId', '=', userId)
          .orderBy('position')
          .limit(1)
          .as('reference'),
        selectFrom('open_invoices')
          .select(fn.min(sql<string>`due_on`).as('dueOn'))
          .where('userId', '=', userId)
          .as('dueOn'),
        selectFrom('payment_claims')
          .select('createdAt')
          .where('userId', '=', userId)
          .where('status', '=', 'open')
          .limit(1)
          .as('claimedAt'),
      ]),
    );
    const ways = { ...pick(school, ['fpsId', 'paymentNote']), fpsPayload: fpsPayloadOf(school, balance) };
    return { balance, ...standing, ...ways, claimedAt: claimedAt?.toISOString() ?? null };
  }

  /** By when it was entered, which is when the money changed hands at the desk. */
  async cashUp(date: string | undefined, cashierId?: string): Promise<CashUp[]> {
    const [{ timeZone }, day] = [await this.settings.read(), date ?? (await this.settings.today())];
    const rows = await this.database.rows(
      ENTRIES.where('e.cashierId', 'is not', null)
        .where((eb) => eb.and({ 'e.cashierId': cashierId }))
        .where('e.createdAt', '>=', instantOf(day, 0, timeZone))
        .where('e.createdAt', '<', instantOf(addDays(day, 1), 0, timeZone)),
    );
    return [...Map.groupBy(rows.toReversed(), (row) => row.cashierId ?? '')].map(([id, own]) => ({
      id,
      cashierName: own.at(-1)?.cashierName ?? null,
      totals: PAYMENT_METHODS.filter((method) => own.some((row) => row.method === method)).map((method) => ({
        method,
        amount: sumBy(own, (row) => (row.method === method ? -row.amount : 0)),
      })),
      entries: own.map((row) => entryOf(row, new Map())),
    }));
  }

  async file({ from = '2000-01-01', to = '2099-12-31' }: LedgerQuery): Promise<StreamableFile> {
    const chosen = ENTRIES.select(['e.reference', 'e.month']).where((eb) => eb.between('e.date', from, to));
    const { currency } = await this.settings.read();
    const rows = (await this.database.rows(chosen))
      .toReversed()
      .map((entry) => [
        new Date(entry.date),
        entry.kind === 'payment' ? 'Payment' : entryWords({ kind: entry.kind }, 'en'),
        entry.number,
        entry.accountName,
        entry.reference,
        entry.month,
        entry.amount > 0 ? entry.amount / 100 : null,
        entry.amount < 0 ? -entry.amount / 100 : null,
        currency,
        entry.method && methodWords(entry.method, 'en'),
        entry.isReversed ? 'Yes' : null,
        entry.cashierName,
        entry.note,
      ]);
    const header = [
      'Date',
      'Kind',
      'Number',
      'Family',
      'Reference',
      'Month',
      'Debit',
      'Credit',
      'Currency',
      'Method',
      'Reversed',
      'Taken by',
      'Note',
    ];
    return csvFile('ledger.csv', header, rows);
  }

  private async entriesOf(rows: EntryRow[]): Promise<EntryView[]> {
    const dues = await this.duesOf(rows);
    return rows.map((row) => entryOf(row, dues));
  }

  private async documentsOf(rows: InferResult<typeof DOCUMENTS>): Promise<DocumentView[]> {
    const [dues, school] = [await this.duesOf(rows), await this.settings.read()];
    return rows.map((row) => ({
      ...entryOf(row, dues),
      total: row.kind === 'payment' ? -row.amount : row.amount,
      lines: row.lines ?? [],
      schoolName: row.schoolName ?? school.brandName,
      reference: row.reference,
      fpsPayload: fpsPayloadOf(school, dues.get(row.id) ?? 0),
      paymentNote: school.paymentNote,
    }));
  }

  private async duesOf(rows: EntryRow[]): Promise<Dues> {
    const userIds = uniq(rows.map(({ accountId }) => accountId));
    const open = await this.database.rows(
      db.selectFrom('open_invoices').select(['entryId', 'due']).where('userId', '=', anyOf(userIds)),
    );
    return new Map(open.map(({ entryId, due }) => [entryId, due]));
  }
}
