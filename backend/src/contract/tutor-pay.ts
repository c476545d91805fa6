import { z } from 'zod';
import { amount, id, instant, month, NOT_A_LIST, requiredText, signedAmount } from './fields.ts';
import { worded } from './wording.ts';

const rateSchema = z.object({ classTypeId: id.nullable().describe('Null for all the others'), hourly: amount });
export type TutorRate = z.infer<typeof rateSchema>;

export const ratesSchema = z.object({
  rates: z
    .array(rateSchema, NOT_A_LIST)
    .max(200)
    .refine(
      (rates) => new Set(rates.map(({ classTypeId }) => classTypeId)).size === rates.length,
      worded('Give each class type one rate', '每個課程只可有一個時薪', '每个课程只能有一个时薪'),
    ),
});
export type Rates = z.infer<typeof ratesSchema>;

export const payLineSchema = z
  .object({
    id: id.describe("The lesson's, or the adjustment's"),
    kind: z.enum(['lesson', 'correction', 'adjustment']).describe('A correction is to a lesson of an approved month'),
    title: z.string().describe("The class's name, or the reason"),
    startsAt: instant.nullable(),
    minutes: z.int(),
    hourly: z.int().nullable().describe('Null for an adjustment, and where no rate applies'),
    amount: z.int(),
  })
  .meta({ id: 'PayLine' });
export type PayLine = z.infer<typeof payLineSchema>;

export const payStatementSchema = z
  .object({
    id: id.describe("The tutor's"),
    tutorName: z.string(),
    month,
    lines: z.array(payLineSchema),
    total: z.int(),
    hasRates: z.boolean(),
    approvedAt: instant.nullable().describe('From then on it never changes'),
  })
  .meta({ id: 'PayStatement' });
export type PayStatement = z.infer<typeof payStatementSchema>;

export const approvalBody = z.object({
  month,
  total: z.int().optional().describe('As shown. If it has changed since, nothing is approved'),
});
export type ApprovalBody = z.infer<typeof approvalBody>;

export const payAdjustmentBody = z.object({
  month,
  amount: signedAmount,
  reason: requiredText(worded('Give a reason', '請填寫原因', '请填写原因')),
});
export type PayAdjustmentBody = z.infer<typeof payAdjustmentBody>;
