import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { compact, uniq } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import type { Insertable } from 'kysely';
import type { BillLine } from '../../contract/billing.ts';
import { addDays } from '../../contract/dates.ts';
import type { EntryKind } from '../../contract/money.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, insertAll } from '../../platform/database/queries.ts';
import { Changes } from '../../platform/events/changes.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, found } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { db, type OwnTables } from '../tables.ts';
import { newReference } from './references.ts';

type Row = Insertable<OwnTables['ledger_entries']>;

export interface NewEntry extends Pick<
  Row,
  'kind' | 'amount' | 'month' | 'method' | 'key' | 'reversesId' | 'cashierId'
> {
  userId: string;
  /** Today if left out. */
  date?: string;
  note?: string;
  lines?: BillLine[];
}

const NUMBERED: EntryKind[] = ['invoice', 'credit_note', 'payment'];

/** An invoice, or a credit note if the lines come to less than nothing. */
export function billOf(userId: string, lines: BillLine[]): NewEntry {
  const amount = sumBy(lines, (line) => line.amount);
  return { userId, kind: amount < 0 ? 'credit_note' : 'invoice', amount, lines };
}

/** The one writer of the ledger. */
@Injectable()
export class Books {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Whatever reads the books in order to write them runs in here, one at a time. That also keeps numbers gapless. */
  keep<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.changes.asOne(async () => {
      await this.database.lock('books');
      return work();
    });
  }

  /** Inside `keep`. Gives their ids. */
  async enter(entries: NewEntry[]): Promise<string[]> {
    if (entries.length === 0) return [];
    const [{ brandName, paymentDays }, today] = [await this.settings.read(), await this.settings.today()];
    const names = await this.namesOf(entries.flatMap(({ userId, cashierId }) => compact([userId, cashierId])));
    for (const { userId } of entries) found(names.get(userId), 'Account');
    const payers = await this.payersOf(entries.map(({ userId }) => userId));
    const serials = await this.lastSerials();

    const made = entries.map((entry) => ({ ...entry, id: randomUUID() }));
    const rows = made.map(({ id, userId, kind, amount, date = today, ...entry }) => ({
      id,
      kind,
      amount,
      date,
      payerId: payers.get(userId) as string,
      serial: NUMBERED.includes(kind) ? (serials[kind] = (serials[kind] ?? 0) + 1) : null,
      dueOn: kind === 'invoice' ? addDays(today, paymentDays) : null,
      month: entry.month,
      method: entry.method,
      key: entry.key,
      reversesId: entry.reversesId,
      cashierId: entry.cashierId,
      createdAt: this.clock.now(),
    }));
    await this.database.run(insertAll(db, 'ledger_entries', rows));
    const texts = made.map(({ id: entryId, userId, cashierId, note = '', lines = [] }) => ({
      entryId,
      schoolName: brandName,
      accountName: names.get(userId) ?? '',
      cashierName: names.get(cashierId ?? '') ?? null,
      note,
      lines,
    }));
    await this.database.run(insertAll(db, 'ledger_texts', texts));
    await this.outbox.recordAll(
      'ledger.entered',
      made.map(({ id: entryId, userId, kind, amount, lines }) => ({
        entryId,
        userId,
        kind,
        amount,
        isOpening: lines?.[0]?.kind === 'opening' && kind !== 'payment',
      })),
    );
    return made.map(({ id }) => id);
  }

  /** For an action with a key: the same key again changes nothing, and is refused if it asks for something else. */
  async enterOnce(
    entry: NewEntry & { key: string },
    check?: () => Promise<void>,
  ): Promise<{ entryId: string; isNew: boolean }> {
    const earlier = await this.database.row(db.selectFrom('ledger').selectAll().where('key', '=', entry.key));
    if (!earlier) {
      await check?.();
      return { entryId: found((await this.enter([entry]))[0], 'Entry'), isNew: true };
    }
    if ((['userId', 'kind', 'amount', 'method'] as const).every((field) => earlier[field] === (entry[field] ?? null)))
      return { entryId: earlier.id, isNew: false };
    const sentence = say(
      'This was recorded already, with other details. Look at the ledger before entering it again',
      '這項操作已經記錄，但內容不同。請先查看帳目，再決定是否重新輸入',
      '这项操作已经记录，但内容不同。请先查看账目，再决定是否重新输入',
    );
    throw conflict('key_used', sentence);
  }

  async balanceOf(userId: string): Promise<number> {
    return (
      (await this.database.row(db.selectFrom('balances').select('balance').where('userId', '=', userId)))?.balance ?? 0
    );
  }

  /** What the family has paid and not had back. An opening credit counts. */
  async paidBy(userId: string): Promise<number> {
    const entries = db
      .selectFrom('ledger')
      .select('amount')
      .where('userId', '=', userId)
      .where((eb) => eb('method', 'is not', null).or(eb('kind', '=', 'credit_note').and('month', 'is', null)));
    return 0 - sumBy(await this.database.rows(entries), ({ amount }) => amount);
  }

  private async namesOf(userIds: string[]): Promise<Map<string, string>> {
    // A closed account's name lives on only in its documents.
    const users = await this.database.rows(
      db
        .selectFrom('users as u')
        .select(({ selectFrom }) => [
          'u.id',
          'u.name',
          selectFrom('ledger as e')
            .innerJoin('ledger_texts as t', 't.entryId', 'e.id')
            .select('t.accountName')
            .whereRef('e.userId', '=', 'u.id')
            .where('u.isClosed', '=', true)
            .orderBy('e.position', 'desc')
            .limit(1)
            .as('lastName'),
        ])
        .where('u.id', '=', anyOf(userIds)),
    );
    return new Map(users.map(({ id, name, lastName }) => [id, lastName ?? name]));
  }

  private async lastSerials(): Promise<Partial<Record<EntryKind, number | null>>> {
    const serials: Partial<Record<EntryKind, number | null>> = {};
    for (const kind of NUMBERED) {
      const last = db.selectFrom('ledger_entries').select((eb) => eb.fn.max('serial').as('serial'));
      serials[kind] = (await this.database.one(last.where('kind', '=', kind))).serial;
    }
    return serials;
  }

  /** Each family's first. A reference that is taken is drawn again. */
  private async payersOf(userIds: string[]): Promise<Map<string, string>> {
    const known = db.selectFrom('payers').select(['id', 'userId']).where('userId', '=', anyOf(userIds));
    for (;;) {
      const payers = new Map(
        (await this.database.rows(known.orderBy('position', 'desc'))).map(({ id, userId }) => [userId, id]),
      );
      const added = uniq(userIds).flatMap((userId) =>
        payers.has(userId) ? [] : { userId, reference: newReference() },
      );
      if (added.length === 0) return payers;
      await this.database.run(insertAll(db, 'payers', added).onConflict((same) => same.doNothing()));
    }
  }
}
