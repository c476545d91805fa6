import { defineEntity, p } from '@mikro-orm/core';
import { User } from '../../auth/accounts/account.entities.ts';
import type { BillLine } from '../../contract/billing.ts';
import { ENTRY_KINDS, PAYMENT_METHODS } from '../../contract/money.ts';
import { uuidKey } from '../../platform/database/columns.ts';
import { defineView } from '../../platform/database/orm.ts';

/** Stands between the ledger and an account, so that merging two families edits no entry. A merged family has several. */
export const Payer = defineEntity({
  name: 'Payer',
  tableName: 'payers',
  properties: {
    id: uuidKey,
    userId: () => p.manyToOne(User).mapToPk().fieldName('user_id').index('payers_by_user'),
    reference: p.text().unique(),
    position: p.bigint('number').autoincrement(),
  },
});

/** An invoice, a credit note and a receipt are the entries that have a number. Triggers refuse any edit, and a gap. */
export const LedgerEntry = defineEntity({
  name: 'LedgerEntry',
  tableName: 'ledger_entries',
  properties: {
    id: p.uuid().primary(),
    position: p.bigint('number').autoincrement(),
    payerId: () => p.manyToOne(Payer).mapToPk().fieldName('payer_id').index('ledger_entries_by_payer'),
    kind: p.enum(ENTRY_KINDS),
    serial: p.integer().nullable(),
    amount: p.integer(),
    date: p.date(),
    /** What an invoice or a credit note counts as billed in. Null for an opening balance. */
    month: p.text().nullable(),
    dueOn: p.date().nullable(),
    method: p.enum(PAYMENT_METHODS).nullable(),
    key: p.text().nullable().unique(),
    reversesId: p.uuid().nullable().unique(),
    /** Whose cash-up it is in. */
    cashierId: p.uuid().nullable(),
    createdAt: p.datetime().index('ledger_entries_by_time'),
  },
  uniques: [{ name: 'ledger_entries_numbers', properties: ['kind', 'serial'] }],
  checks: [{ name: 'ledger_entries_not_zero', expression: 'amount <> 0' }],
});

/** An entry's names and words as they were. They can be deleted only seven years after the account has closed. */
export const LedgerText = defineEntity({
  name: 'LedgerText',
  tableName: 'ledger_texts',
  properties: {
    entryId: () => p.oneToOne(LedgerEntry).owner().mapToPk().fieldName('entry_id').primary().deleteRule('cascade'),
    schoolName: p.text(),
    accountName: p.text(),
    cashierName: p.text().nullable(),
    note: p.text(),
    lines: p.json<BillLine[]>(),
  },
});

/** The entries, by account. */
export const Ledger = defineView('ledger', {
  id: p.uuid(),
  position: p.bigint('number'),
  userId: p.uuid(),
  reference: p.text(),
  kind: p.enum(ENTRY_KINDS),
  number: p.text().nullable(),
  amount: p.integer(),
  date: p.date(),
  month: p.text().nullable(),
  dueOn: p.date().nullable(),
  method: p.enum(PAYMENT_METHODS).nullable(),
  key: p.text().nullable(),
  cashierId: p.uuid().nullable(),
  createdAt: p.datetime(),
  isReversed: p.boolean(),
});

export const Balance = defineView('balances', { userId: p.uuid(), balance: p.bigint('number') });

/** What is still to pay of each, the oldest being settled first. */
export const OpenInvoice = defineView('open_invoices', {
  entryId: p.uuid(),
  userId: p.uuid(),
  position: p.bigint('number'),
  dueOn: p.date(),
  due: p.bigint('number'),
});

export const ExpiredEntry = defineView('expired_entries', { entryId: p.uuid() });
