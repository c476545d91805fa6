import { Body, Controller, Delete, Get, Post, Query, Res, type StreamableFile } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import {
  adjustmentBody,
  type AdjustmentBody,
  type CashUp,
  cashUpQuery,
  type CashUpQuery,
  cashUpSchema,
  claimConfirmation,
  type ClaimConfirmation,
  claimSchema,
  type ClaimView,
  entrySchema,
  type EntryView,
  ledgerQuery,
  type LedgerQuery,
  ledgerSchema,
  type LedgerView,
  paymentBody,
  type PaymentBody,
  refundBody,
  type RefundBody,
  reversalBody,
  type ReversalBody,
  writeOffBody,
  type WriteOffBody,
} from '../../contract/billing.ts';
import {
  type Done,
  DONE,
  doneSchema,
  type List,
  listOf,
  pageQuery,
  type PageQuery,
  whole,
} from '../../contract/fields.ts';
import { CSV_TYPE } from '../../platform/http/csv.ts';
import { Allow, Answers, AnswersFile, type Caller, Id, Who } from '../../platform/http/routes.ts';
import { LedgerLists } from '../ledger/ledger-lists.ts';
import { Claims } from './claims.ts';
import { type Entered, Payments } from './payments.ts';

@Controller('admin')
@Allow('admin')
export class PaymentsController {
  constructor(
    private readonly payments: Payments,
    private readonly claims: Claims,
    private readonly lists: LedgerLists,
  ) {}

  @Post('payments')
  @Allow('desk')
  @Answers('Record a payment, and issue its receipt; the same key again answers 200', entrySchema, 201, 200)
  take(
    @Body({ schema: paymentBody }) body: PaymentBody,
    @Who() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<EntryView> {
    return this.answer(this.payments.take(body, caller), reply);
  }

  @Post('refunds')
  @Answers("Pay back some of a family's credit", entrySchema, 201, 200)
  refund(
    @Body({ schema: refundBody }) body: RefundBody,
    @Who() { userId }: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<EntryView> {
    return this.answer(this.payments.refund(body, userId), reply);
  }

  @Post('write-offs')
  @Answers('Give up a debt', entrySchema, 201, 200)
  writeOff(
    @Body({ schema: writeOffBody }) body: WriteOffBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<EntryView> {
    return this.answer(this.payments.writeOff(body), reply);
  }

  @Post('adjustments')
  @Answers('Add a charge or a discount, as an invoice or a credit note', entrySchema, 201, 200)
  adjust(
    @Body({ schema: adjustmentBody }) body: AdjustmentBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<EntryView> {
    return this.answer(this.payments.adjust(body), reply);
  }

  @Post('ledger/:id/reverse')
  @Answers('Undo a payment, a refund or a write-off with a second entry', entrySchema, 201, 200)
  reverse(
    @Id() id: string,
    @Body({ schema: reversalBody }) { reason }: ReversalBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<EntryView> {
    return this.answer(this.payments.reverse(id, reason), reply);
  }

  @Get('accounts/:id/ledger')
  @Allow('desk')
  @Answers("A family's balance, and its entries from the latest", ledgerSchema)
  ledger(@Id() userId: string, @Query({ schema: pageQuery }) paging: PageQuery): Promise<LedgerView> {
    return this.lists.of(userId, paging);
  }

  @Get('ledger.csv')
  @AnswersFile('Every entry between two dates, for an accountant', CSV_TYPE)
  ledgerFile(@Query({ schema: ledgerQuery }) query: LedgerQuery): Promise<StreamableFile> {
    return this.lists.file(query);
  }

  @Get('cash-up')
  @Allow('desk')
  @Answers("A day's takings by who took them. The desk sees its own", listOf(cashUpSchema))
  async cashUp(
    @Query({ schema: cashUpQuery }) { date }: CashUpQuery,
    @Who() { userId, role }: Caller,
  ): Promise<List<CashUp>> {
    return whole(await this.lists.cashUp(date, role === 'admin' ? undefined : userId));
  }

  @Get('payment-claims')
  @Allow('desk')
  @Answers('Families that say they have paid', listOf(claimSchema))
  openClaims(@Query({ schema: pageQuery }) paging: PageQuery): Promise<List<ClaimView>> {
    return this.claims.open(paging);
  }

  @Get('payment-claims/:id/screenshot')
  @Allow('desk')
  @AnswersFile('What they sent', 'application/octet-stream')
  screenshot(@Id() id: string): Promise<StreamableFile> {
    return this.claims.screenshot(id);
  }

  @Post('payment-claims/:id/confirm')
  @Allow('desk')
  @Answers('Record the payment that was claimed', entrySchema, 201, 200)
  confirm(
    @Id() id: string,
    @Body({ schema: claimConfirmation }) body: ClaimConfirmation,
    @Who() { userId }: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<EntryView> {
    return this.answer(this.claims.confirm(id, body, userId), reply);
  }

  @Delete('payment-claims/:id')
  @Allow('desk')
  @Answers('Tell the family that no such payment has arrived', doneSchema)
  async reject(@Id() id: string): Promise<Done> {
    await this.claims.reject(id);
    return DONE;
  }

  private async answer(pending: Promise<Entered>, reply: FastifyReply): Promise<EntryView> {
    const { entryId, isNew } = await pending;
    reply.status(isNew ? 201 : 200);
    return this.lists.entry(entryId);
  }
}
