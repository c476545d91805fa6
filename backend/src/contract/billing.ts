/** Invoices, payments and the ledger. Amounts are in cents, and a positive one is owed to the school. */
import { z } from 'zod';
import {
  amount,
  date,
  flag,
  freeText,
  id,
  instant,
  listOf,
  month,
  pageQuery,
  percent,
  positiveAmount,
  price,
  requiredText,
  signedAmount,
} from './fields.ts';
import { LIMITS } from './limits.ts';
import { ENTRY_KINDS, PAYMENT_METHODS } from './money.ts';
import { worded } from './wording.ts';

const method = z.enum(PAYMENT_METHODS, worded('Choose how it was paid', '請選擇付款方式', '请选择付款方式'));
const reason = requiredText(worded('Give a reason', '請填寫原因', '请填写原因'));
const key = requiredText(worded('Give a key', '請提供 key', '请提供 key')).describe(
  'Random for each action. The same again changes nothing',
);

export const billLineSchema = z
  .object({
    kind: z.enum(['tuition', 'trial', 'adjustment', 'opening']),
    amount: z.int(),
    learnerName: z.string(),
    className: z.string(),
    venue: z.string().nullable().describe('Null when online'),
    month,
    price,
    lessons: z.int().describe('Those that are charged'),
    outOf: z.int().describe("The weekly pattern's dates in the month or term"),
    credited: z.int().describe('Cancelled, and not charged'),
    from: date,
    until: date,
    instalment: z.int(),
    instalments: z.int(),
    siblingPercent: z.int(),
    ownPercent: z.int(),
    billedBefore: z.int(),
    reason: z.string(),
  })
  .partial()
  .required({ kind: true, amount: true })
  .meta({ id: 'BillLine' });
export type BillLine = z.infer<typeof billLineSchema>;

export const entrySchema = z
  .object({
    id,
    kind: z.enum(ENTRY_KINDS),
    number: z.string().nullable().describe('Of an invoice, a credit note or a receipt'),
    accountId: id,
    accountName: z.string().describe('As it was then'),
    amount: z.int().describe('What it adds to the balance'),
    date,
    method: method.nullable(),
    note: z.string().describe('For staff; empty for the family'),
    cashierName: z.string().nullable(),
    isReversed: z.boolean(),
    due: z.int().describe('What is still to pay of an invoice'),
    dueOn: date.nullable(),
    createdAt: instant,
  })
  .meta({ id: 'LedgerEntry' });
export type EntryView = z.infer<typeof entrySchema>;

export const documentSchema = entrySchema
  .extend({
    total: z.int().describe("Negative for a credit note. A receipt's is what was paid"),
    lines: z.array(billLineSchema).describe("A receipt's are those of the invoices that it settles"),
    schoolName: z.string(),
    reference: z.string().describe("The family's, to quote when paying"),
    fpsPayload: z.string().nullable().describe('The text of an FPS code for what is due'),
    paymentNote: z.string().describe("The school's other ways to pay, as they are today"),
  })
  .meta({ id: 'Document' });
export type DocumentView = z.infer<typeof documentSchema>;

export const ledgerSchema = z
  .object({ balance: z.int(), items: z.array(entrySchema), total: z.int() })
  .meta({ id: 'Ledger' });
export type LedgerView = z.infer<typeof ledgerSchema>;

export const feesSchema = z
  .object({
    balance: z.int(),
    dueOn: date.nullable().describe('Of the oldest invoice that is not paid'),
    reference: z.string().nullable().describe('Null until the first invoice or payment'),
    fpsId: z.string().nullable(),
    fpsPayload: z.string().nullable(),
    paymentNote: z.string(),
    claimedAt: instant.nullable().describe('The family says that it has paid, and staff have yet to confirm'),
  })
  .meta({ id: 'Fees' });
export type FeesView = z.infer<typeof feesSchema>;

export const familyRunBody = z.object({ month });
export type FamilyRunBody = z.infer<typeof familyRunBody>;
export const runBody = familyRunBody.extend({
  reprice: flag.optional().describe("Corrects a billed month to today's prices, discounts and families"),
});
export type RunBody = z.infer<typeof runBody>;

export const runSchema = z
  .object({
    month,
    invoices: z.array(
      documentSchema.pick({ id: true, number: true, accountId: true, accountName: true, total: true, lines: true }),
    ),
    total: z.int(),
    wasBilled: z.boolean().describe('The whole school had been billed for this month before'),
    warnings: z.array(z.string()),
  })
  .meta({ id: 'BillingRun' });
export type RunView = z.infer<typeof runSchema>;

export const paymentBody = z.object({
  accountId: id,
  amount: positiveAmount,
  method,
  key,
  date: date.optional().describe('Today if left out. Only an admin can give an earlier one'),
  note: freeText(LIMITS.name).optional(),
});
export type PaymentBody = z.infer<typeof paymentBody>;

export const refundBody = z.object({ accountId: id, amount: positiveAmount, method, reason, key });
export type RefundBody = z.infer<typeof refundBody>;
export const writeOffBody = refundBody.omit({ method: true });
export type WriteOffBody = z.infer<typeof writeOffBody>;
export const adjustmentBody = writeOffBody.extend({
  amount: signedAmount
    .refine((cents) => cents !== 0, worded('The amount cannot be zero', '金額不可為零', '金额不能为零'))
    .describe('A charge, or a discount if it is negative'),
});
export type AdjustmentBody = z.infer<typeof adjustmentBody>;
export const reversalBody = z.object({ reason });
export type ReversalBody = z.infer<typeof reversalBody>;

export const discountSchema = z.object({ percent, reason: freeText(LIMITS.name).default('') });
export type Discount = z.infer<typeof discountSchema>;

export const claimSchema = z
  .object({
    id,
    accountId: id,
    accountName: z.string(),
    learnerId: id.nullable(),
    amount: z.int().describe('What they owed when they said so'),
    balance: z.int(),
    lastPayment: z.object({ date, amount: z.int() }).nullable().describe('It may be the one that they mean'),
    hasScreenshot: z.boolean(),
    createdAt: instant,
  })
  .meta({ id: 'PaymentClaim' });
export type ClaimView = z.infer<typeof claimSchema>;
export const claimConfirmation = paymentBody.pick({ amount: true, method: true });
export type ClaimConfirmation = z.infer<typeof claimConfirmation>;

export const overdueSchema = z
  .object({
    id: id.describe("The account's"),
    name: z.string(),
    learnerId: id.nullable(),
    phone: z.string(),
    overdue: z.int(),
    since: date,
    isClosed: z.boolean(),
    hasClaim: z.boolean(),
  })
  .meta({ id: 'Overdue' });
export type Overdue = z.infer<typeof overdueSchema>;

export const cashUpQuery = z.object({ date: date.optional().describe('Today if left out') });
export type CashUpQuery = z.infer<typeof cashUpQuery>;
export const cashUpSchema = z
  .object({
    id: z.string().describe('Whose it is'),
    cashierName: z.string().nullable(),
    totals: z.array(z.object({ method, amount: z.int().describe('Taken, less refunds and reversals') })),
    entries: z.array(entrySchema),
  })
  .meta({ id: 'CashUp' });
export type CashUp = z.infer<typeof cashUpSchema>;

export const ledgerQuery = z.object({ from: date.optional(), to: date.optional() });
export type LedgerQuery = z.infer<typeof ledgerQuery>;

export const monthFiguresSchema = z
  .object({
    month,
    months: z.array(z.object({ month, billed: z.int(), collected: z.int() })).describe('The twelve that end with it'),
    owed: z
      .object({ notDue: amount, upTo30Days: amount, upTo60Days: amount, older: amount })
      .describe('Today, by days overdue'),
    tutorCost: z.int(),
    attendance: z.object({ came: z.int(), marked: z.int() }),
    renewal: z
      .object({ termName: z.string(), yes: z.int(), asked: z.int() })
      .nullable()
      .describe('Of the next term to start, or else the latest'),
  })
  .meta({ id: 'MonthFigures' });
export type MonthFigures = z.infer<typeof monthFiguresSchema>;

export const termFeesQuery = pageQuery.extend({ termId: id });
export type TermFeesQuery = z.infer<typeof termFeesQuery>;
export const termFeesSchema = listOf(
  z.object({ id: z.string().describe('As on the renewal board'), isPaid: z.boolean() }),
);
export type TermFees = z.infer<typeof termFeesSchema>;
