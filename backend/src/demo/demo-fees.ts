import type { INestApplicationContext } from '@nestjs/common';
import { BankLines } from '../billing/bank/bank-lines.ts';
import { Payments } from '../billing/payments/payments.ts';
import { BillingRuns } from '../billing/runs/billing-runs.ts';
import { TutorPay } from '../billing/tutor-pay/tutor-pay.ts';
import { monthOf } from '../contract/dates.ts';
import { Settings } from '../platform/settings/settings.ts';

interface Cast {
  cashierId: string;
  /** Is left with this month to pay. */
  studentId: string;
  tutorIds: string[];
  goBack: (days: number) => void;
}

/** Two billed months, mostly paid, with a few families overdue, a line from the bank to match, and the tutors' rates. */
export async function addFees(
  app: INestApplicationContext,
  { cashierId, studentId, tutorIds, goBack }: Cast,
): Promise<void> {
  const settings = app.get(Settings);
  await settings.change({
    siblingDiscountPercent: 10,
    fpsId: 'fees@example.com',
    paymentNote: 'Made up: please pay nothing to this sample school.',
  });
  for (const tutorId of tutorIds)
    await app.get(TutorPay).setRates(tutorId, { rates: [{ classTypeId: null, hourly: 35_000 }] });

  for (const daysAgo of [31, 0]) {
    goBack(daysAgo);
    const { invoices } = await app.get(BillingRuns).run({ month: monthOf(await settings.today()) });
    const paid = invoices.filter(
      ({ accountId, total }, index) => total > 0 && (accountId === studentId ? daysAgo > 0 : index % 8 !== 3),
    );
    for (const [index, { id, accountId, total }] of paid.entries()) {
      const isAtDesk = index % 5 === 0;
      await app
        .get(Payments)
        .record(
          { accountId, amount: total, method: isAtDesk ? 'cash' : 'fps', key: `sample:${id}` },
          isAtDesk ? cashierId : undefined,
        );
    }
  }
  await app
    .get(BankLines)
    .take([{ line: 2, date: await settings.today(), amount: 50_000, details: 'FPS SAMPLE STUDENT', balance: null }]);
}
