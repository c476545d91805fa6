import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import {
  type Discount,
  discountSchema,
  familyRunBody,
  type FamilyRunBody,
  runBody,
  type RunBody,
  runSchema,
  type RunView,
} from '../../contract/billing.ts';
import { dryRunQuery, type DryRunQuery } from '../../contract/fields.ts';
import { Allow, Answers, type Caller, Id, Who } from '../../platform/http/routes.ts';
import { BillingRuns } from './billing-runs.ts';
import { Discounts } from './discounts.ts';

@Controller('admin')
@Allow('admin')
export class RunsController {
  constructor(
    private readonly runs: BillingRuns,
    private readonly discounts: Discounts,
  ) {}

  @Post('billing-runs')
  @Answers("Invoice every family for what it owes up to a month's end and has not been billed", runSchema)
  run(
    @Body({ schema: runBody }) body: RunBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<RunView> {
    return this.runs.run(body, dryRun);
  }

  @Post('accounts/:id/billing-runs')
  @Allow('desk')
  @Answers('The same, for one family', runSchema)
  async runForFamily(
    @Id() userId: string,
    @Who() caller: Caller,
    @Body({ schema: familyRunBody }) body: FamilyRunBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<RunView> {
    await this.runs.checkMonthFor(caller, body.month);
    return this.runs.run(body, dryRun, userId);
  }

  @Get('students/:id/discount')
  @Allow('desk')
  @Answers("A learner's standing discount", discountSchema)
  discount(@Id() id: string): Promise<Discount> {
    return this.discounts.of(id);
  }

  @Put('students/:id/discount')
  @Answers('Set it; 0 removes it', discountSchema)
  setDiscount(@Id() id: string, @Body({ schema: discountSchema }) body: Discount): Promise<Discount> {
    return this.discounts.set(id, body);
  }
}
