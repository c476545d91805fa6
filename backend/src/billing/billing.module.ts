import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module.ts';
import { ClassesModule } from '../classes/classes.module.ts';
import { TutorsModule } from '../tutors/tutors.module.ts';
import { BankLines } from './bank/bank-lines.ts';
import { BankController } from './bank/bank.controller.ts';
import { Books } from './ledger/books.ts';
import { LedgerLists } from './ledger/ledger-lists.ts';
import { MoneyController } from './overview/overview.controller.ts';
import { MoneyOverview } from './overview/overview.ts';
import { Claims } from './payments/claims.ts';
import { OwnFeesController } from './payments/own-fees.controller.ts';
import { PaymentsController } from './payments/payments.controller.ts';
import { Payments } from './payments/payments.ts';
import { BillingRuns } from './runs/billing-runs.ts';
import { Discounts } from './runs/discounts.ts';
import { RunsController } from './runs/runs.controller.ts';
import { BillingReader } from './runs/school-reader.ts';
import { TutorPayController } from './tutor-pay/tutor-pay.controller.ts';
import { TutorPay } from './tutor-pay/tutor-pay.ts';
import { BookUpkeep } from './upkeep/book-upkeep.ts';

/** What other modules may call. */
const SERVICES = [BankLines, Books, LedgerLists];

@Module({
  imports: [AuthModule, TutorsModule, ClassesModule],
  controllers: [
    RunsController,
    PaymentsController,
    OwnFeesController,
    BankController,
    TutorPayController,
    MoneyController,
  ],
  providers: [
    ...SERVICES,
    BillingReader,
    BillingRuns,
    BookUpkeep,
    Claims,
    Discounts,
    MoneyOverview,
    Payments,
    TutorPay,
  ],
  exports: SERVICES,
})
export class BillingModule {}
