import type { ModuleSchema } from '../platform/database/orm.ts';
import { BankLine, OpenBankLine, StatementLayout } from './bank/bank.entities.ts';
import {
  Balance,
  ExpiredEntry,
  Ledger,
  LedgerEntry,
  LedgerText,
  OpenInvoice,
  Payer,
} from './ledger/ledger.entities.ts';
import { Migration0035Billing } from './migrations/0035-billing.ts';
import { PaymentClaim } from './payments/claim.entity.ts';
import { BilledFee, BilledMonth, Fee, RegularLesson, SeatLesson, StandingDiscount } from './runs/fee.entities.ts';
import { ApprovedStatement, PayAdjustment, TutorRates } from './tutor-pay/pay.entities.ts';

export const billingSchema = {
  entities: [
    Payer,
    LedgerEntry,
    LedgerText,
    BilledMonth,
    Fee,
    BilledFee,
    StandingDiscount,
    PaymentClaim,
    BankLine,
    StatementLayout,
    TutorRates,
    PayAdjustment,
    ApprovedStatement,
  ],
  views: [Ledger, Balance, OpenInvoice, ExpiredEntry, RegularLesson, SeatLesson, OpenBankLine],
  migrations: [Migration0035Billing],
} satisfies ModuleSchema;
