import { Controller, Get, Post, Query, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import {
  documentSchema,
  type DocumentView,
  feesSchema,
  type FeesView,
  ledgerSchema,
  type LedgerView,
} from '../../contract/billing.ts';
import { type List, listOf, pageQuery, type PageQuery } from '../../contract/fields.ts';
import { LIMITS } from '../../contract/limits.ts';
import { readUpload, TakesUpload } from '../../platform/http/files.ts';
import { Allow, Answers, type Caller, Id, Who } from '../../platform/http/routes.ts';
import { forFamily, LedgerLists } from '../ledger/ledger-lists.ts';
import { Claims } from './claims.ts';

const SCREENSHOT = { field: 'screenshot', maxBytes: LIMITS.resumeBytes - 1, whenTooLarge: 'resume_size' };

@Controller()
@Allow('signedIn')
export class OwnFeesController {
  constructor(
    private readonly lists: LedgerLists,
    private readonly claims: Claims,
  ) {}

  @Get('me/fees')
  @Answers('What the account owes, and how to pay it', feesSchema)
  fees(@Who() { userId }: Caller): Promise<FeesView> {
    return this.lists.feesOf(userId);
  }

  @Get('me/invoices')
  @Answers("The account's invoices and credit notes, the latest first", listOf(documentSchema))
  async invoices(
    @Who() { userId }: Caller,
    @Query({ schema: pageQuery }) paging: PageQuery,
  ): Promise<List<DocumentView>> {
    const { items, total } = await this.lists.invoicesOf(userId, paging);
    return { items: items.map(forFamily), total };
  }

  @Get('me/ledger')
  @Answers("The account's balance, and its entries from the latest", ledgerSchema)
  async ledger(@Who() { userId }: Caller, @Query({ schema: pageQuery }) paging: PageQuery): Promise<LedgerView> {
    const ledger = await this.lists.of(userId, paging);
    return { ...ledger, items: ledger.items.map(forFamily) };
  }

  @Get('documents/:id')
  @Answers("An invoice, a credit note or a receipt, as its family sees it. The desk can read anyone's", documentSchema)
  async document(@Id() id: string, @Who() { userId, role }: Caller): Promise<DocumentView> {
    return forFamily(await this.lists.document(id, role === 'admin' || role === 'desk' ? undefined : userId));
  }

  @Post('me/payment-claims')
  @TakesUpload(SCREENSHOT)
  @Answers('Say that it is paid, with a screenshot if there is one', feesSchema, 201)
  async claim(@Req() request: FastifyRequest, @Who() { userId }: Caller): Promise<FeesView> {
    await this.claims.make(userId, (await readUpload(request, SCREENSHOT)).file);
    return this.lists.feesOf(userId);
  }
}
