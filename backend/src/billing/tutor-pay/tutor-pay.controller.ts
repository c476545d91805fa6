import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { type List, listOf, whole } from '../../contract/fields.ts';
import { hoursQuery, type HoursQuery } from '../../contract/lessons.ts';
import {
  approvalBody,
  type ApprovalBody,
  payAdjustmentBody,
  type PayAdjustmentBody,
  type PayStatement,
  payStatementSchema,
  type Rates,
  ratesSchema,
} from '../../contract/tutor-pay.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { OwnTutorId } from '../../tutors/tutor.guard.ts';
import { TutorPay } from './tutor-pay.ts';

@Controller()
@Allow('admin')
export class TutorPayController {
  constructor(private readonly pay: TutorPay) {}

  @Get('admin/tutors/:id/rates')
  @Answers("A tutor's hourly rates", ratesSchema)
  rates(@Id() id: string): Promise<Rates> {
    return this.pay.ratesOf(id);
  }

  @Put('admin/tutors/:id/rates')
  @Answers('Set them, for every month that is not approved', ratesSchema)
  setRates(@Id() id: string, @Body({ schema: ratesSchema }) body: Rates): Promise<Rates> {
    return this.pay.setRates(id, body);
  }

  @Get('admin/tutor-pay')
  @Answers("A month's statement for each tutor who has anything on it", listOf(payStatementSchema))
  async statements(@Query({ schema: hoursQuery }) { month }: HoursQuery): Promise<List<PayStatement>> {
    return whole(await this.pay.statements(month));
  }

  @Post('admin/tutors/:id/pay/approve')
  @Answers("Lock a month's statement", payStatementSchema)
  approve(@Id() id: string, @Body({ schema: approvalBody }) body: ApprovalBody): Promise<PayStatement> {
    return this.pay.approve(id, body);
  }

  @Post('admin/tutors/:id/pay/adjustments')
  @Answers('Add to a month that is not approved, or take from it', payStatementSchema, 201)
  adjust(@Id() id: string, @Body({ schema: payAdjustmentBody }) body: PayAdjustmentBody): Promise<PayStatement> {
    return this.pay.adjust(id, body);
  }

  @Delete('admin/pay-adjustments/:id')
  @Answers('Remove an adjustment', payStatementSchema)
  removeAdjustment(@Id() id: string): Promise<PayStatement> {
    return this.pay.removeAdjustment(id);
  }

  @Get('teach/pay')
  @Allow('tutor')
  @Answers("The tutor's own statement for a month", payStatementSchema)
  own(@OwnTutorId() tutorId: string, @Query({ schema: hoursQuery }) { month }: HoursQuery): Promise<PayStatement> {
    return this.pay.statement(month, tutorId);
  }
}
