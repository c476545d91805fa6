/** Bank statements and opening balances, which come as spreadsheets. */
import { z } from 'zod';
import { clearable, date, dryRunQuery, flag, freeText, id, pageQuery, queryFlag, wholeNumber } from './fields.ts';
import { ENCODINGS } from './spreadsheets.ts';
import { worded } from './wording.ts';

const place = wholeNumber(0, 199, worded('Choose a column', '請選擇一欄', '请选择一列')).describe('From 0');

export const MOST_MONEY_ROWS = 5000;

export const fileQuery = dryRunQuery.extend({ encoding: z.enum(ENCODINGS).optional(), sheet: freeText().optional() });
export type FileQuery = z.infer<typeof fileQuery>;

export const statementColumns = z
  .object({
    date: place,
    amount: place.describe('Money in, or a signed amount'),
    details: z
      .array(place)
      .min(1, worded('Choose a column', '請選擇一欄', '请选择一列'))
      .max(200)
      .describe("The payer's name and message"),
    direction: place.nullable().describe('Says credit or debit, beside an amount with no sign'),
    balance: place.nullable(),
    dateOrder: z.enum(['day_first', 'month_first']).nullable(),
  })
  .partial({ direction: true, balance: true, dateOrder: true });
export type StatementColumns = z.infer<typeof statementColumns>;

const family = z.object({ accountId: id, accountName: z.string() });

export const statementReportSchema = z
  .object({
    headings: z.array(z.string()),
    columns: statementColumns.partial(),
    problem: z.string().nullable().describe('In a preview: why it cannot be read with these columns'),
    skipped: z.int().describe('Rows that are not money in'),
    lines: z.array(
      z.object({
        line: z.int(),
        date,
        amount: z.int(),
        details: z.string(),
        outcome: z.enum(['matched', 'unmatched', 'seen_before']),
        accountName: z.string().nullable(),
      }),
    ),
  })
  .meta({ id: 'StatementReport' });
export type StatementReport = z.infer<typeof statementReportSchema>;

export const bankLinesQuery = pageQuery.extend({ isIgnored: queryFlag.optional() });
export type BankLinesQuery = z.infer<typeof bankLinesQuery>;

export const bankLineSchema = z
  .object({
    id,
    date,
    amount: z.int(),
    details: z.string(),
    isIgnored: z.boolean(),
    suggestions: z.array(
      family.extend({
        reasons: z.array(z.enum(['reference', 'payer', 'amount'])),
        hasTwin: z.boolean().describe('The family has a deposit of this date and amount already'),
        receipt: z
          .object({ id, number: z.string() })
          .nullable()
          .describe('A payment that staff recorded, which this line may be'),
      }),
    ),
  })
  .meta({ id: 'BankLine' });
export type BankLineView = z.infer<typeof bankLineSchema>;

export const matchBody = z.object({
  accountId: id,
  receiptId: clearable(id).optional().describe('The line is this payment, so none is recorded'),
});
export type MatchBody = z.infer<typeof matchBody>;
export const bankLineChanges = z.object({ isIgnored: flag });
export type BankLineChanges = z.infer<typeof bankLineChanges>;

export const openingReportSchema = z
  .object({
    families: z.array(
      family.extend({
        amount: z.int(),
        rows: z.int().describe('How many were added up'),
        isStored: z.boolean().describe('By an earlier upload'),
      }),
    ),
    errors: z.array(z.string()).describe('In a preview. Otherwise the first is the refusal'),
  })
  .meta({ id: 'OpeningBalances' });
export type OpeningReport = z.infer<typeof openingReportSchema>;
