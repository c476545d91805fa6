import { defineEntity, p } from '@mikro-orm/core';
import type { StatementColumns } from '../../contract/bank.ts';
import { defineView } from '../../platform/database/orm.ts';

/** Money in, from a statement. */
export const BankLine = defineEntity({
  name: 'BankLine',
  tableName: 'bank_lines',
  properties: {
    id: p.uuid().primary(),
    position: p.bigint('number').autoincrement(),
    /** Shared by lines that look alike. */
    fingerprint: p.text(),
    date: p.date().index('bank_lines_by_date'),
    amount: p.integer(),
    details: p.text(),
    balance: p.bigint('number').nullable(),
    /** The payment that it is. */
    entryId: p.uuid().nullable().unique(),
    isIgnored: p.boolean().default(false),
  },
});

/** Those that are no payment yet, or whose payment was reversed. */
export const OpenBankLine = defineView('open_bank_lines', {
  id: p.uuid(),
  position: p.bigint('number'),
  date: p.date(),
  amount: p.integer(),
  details: p.text(),
  isIgnored: p.boolean(),
});

/** The columns that staff chose for statements with these headings. */
export const StatementLayout = defineEntity({
  name: 'StatementLayout',
  tableName: 'statement_layouts',
  properties: { headings: p.text().primary(), columns: p.json<StatementColumns>() },
});
