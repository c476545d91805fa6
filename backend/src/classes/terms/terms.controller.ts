import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { listOf, pageQuery, type List, type PageQuery } from '../../contract/fields.ts';
import { dryRunQuery, type DryRunQuery } from '../../contract/lessons.ts';
import {
  termBody,
  termClassSchema,
  termOutcomeSchema,
  type TermBody,
  type TermClass,
  type TermOutcome,
} from '../../contract/terms.ts';
import { Database } from '../../platform/database/database.ts';
import { Allow, Answers } from '../../platform/http/routes.ts';
import { rehearsable } from '../lessons/rehearse.ts';
import { Terms } from './terms.ts';

@Controller('admin/terms')
@Allow('admin')
export class TermsController {
  constructor(
    private readonly database: Database,
    private readonly terms: Terms,
  ) {}

  @Get('classes')
  @Answers('The classes that can be copied to a new term', listOf(termClassSchema))
  copyable(@Query({ schema: pageQuery }) paging: PageQuery): Promise<List<TermClass>> {
    return this.terms.copyable(paging);
  }

  @Post()
  @Answers('Copy classes to a new term, and offer their members the seats first', termOutcomeSchema, 201)
  copy(
    @Body({ schema: termBody }) term: TermBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<TermOutcome> {
    return rehearsable(this.database, dryRun, () => this.terms.copy(term));
  }
}
