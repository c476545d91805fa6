import { Body, Controller, Get, Patch, Post, Query } from '@nestjs/common';
import type { WithEffects } from '../../contract/effects.ts';
import { dryRunQuery, listOf, pageQuery, type DryRunQuery, type List, type PageQuery } from '../../contract/fields.ts';
import {
  renewalBody,
  renewalOutcomeSchema,
  renewalSchema,
  renewalsQuery,
  termChanges,
  termSchema,
  type RenewalBody,
  type RenewalsQuery,
  type RenewalView,
  type TermChanges,
  type TermView,
} from '../../contract/terms.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { Gate } from '../gate/gate.ts';
import { RenewalBoard } from './renewal-board.ts';

@Controller('admin')
@Allow('desk')
export class RenewalsController {
  constructor(
    private readonly gate: Gate,
    private readonly board: RenewalBoard,
  ) {}

  @Get('terms')
  @Answers('Terms, the latest first, with how their renewal stands', listOf(termSchema))
  terms(@Query({ schema: pageQuery }) paging: PageQuery): Promise<List<TermView>> {
    return this.board.terms(paging);
  }

  @Patch('terms/:id')
  @Allow('admin')
  @Answers('Rename a term, or hold its seats for longer', termSchema)
  changeTerm(@Id() id: string, @Body({ schema: termChanges }) changes: TermChanges): Promise<TermView> {
    return this.board.changeTerm(id, changes);
  }

  @Get('renewals')
  @Answers('Members of renewed classes, each with their answer', listOf(renewalSchema))
  list(@Query({ schema: renewalsQuery }) query: RenewalsQuery): Promise<List<RenewalView>> {
    return this.board.list(query);
  }

  @Post('renewals')
  @Answers("Record a family's answer, or that it has been told", renewalOutcomeSchema)
  record(
    @Body({ schema: renewalBody }) body: RenewalBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<WithEffects<RenewalView>> {
    return this.gate.act(dryRun, () => this.board.record(body));
  }
}
