import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { listOf, pageQuery, type List, type PageQuery } from '../../contract/fields.ts';
import {
  termBody,
  termClassSchema,
  termOutcomeSchema,
  termProgressSchema,
  termQuery,
  type TermBody,
  type TermClass,
  type TermOutcome,
  type TermProgress,
  type TermQuery,
} from '../../contract/terms.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { Terms } from './terms.ts';

@Controller('admin/terms')
@Allow('admin')
export class TermsController {
  constructor(private readonly terms: Terms) {}

  @Get('classes')
  @Answers('The classes that can be copied to a new term', listOf(termClassSchema))
  copyable(@Query({ schema: pageQuery }) paging: PageQuery): Promise<List<TermClass>> {
    return this.terms.copyable(paging);
  }

  @Post()
  @Answers('Copy classes to a new term, and carry their members over or hold their seats', termOutcomeSchema, 201)
  copy(
    @Body({ schema: termBody }) term: TermBody,
    @Query({ schema: termQuery }) query: TermQuery,
  ): Promise<TermOutcome> {
    return this.terms.copy(term, query);
  }

  @Get('progress/:id')
  @Answers('How many classes a copy has gone through', termProgressSchema)
  progress(@Id() id: string): Promise<TermProgress> {
    return this.terms.progressOf(id);
  }
}
