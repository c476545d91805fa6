import { Controller, Get, Query } from '@nestjs/common';
import {
  type MonthFigures,
  monthFiguresSchema,
  type Overdue,
  overdueSchema,
  type TermFees,
  termFeesQuery,
  type TermFeesQuery,
  termFeesSchema,
} from '../../contract/billing.ts';
import { type List, listOf, pageQuery, type PageQuery } from '../../contract/fields.ts';
import { hoursQuery, type HoursQuery } from '../../contract/lessons.ts';
import { Allow, Answers } from '../../platform/http/routes.ts';
import { MoneyOverview } from './overview.ts';

@Controller('admin')
@Allow('desk')
export class MoneyController {
  constructor(private readonly overview: MoneyOverview) {}

  @Get('overdue')
  @Answers('Families with an invoice past its day', listOf(overdueSchema))
  overdue(@Query({ schema: pageQuery }) paging: PageQuery): Promise<List<Overdue>> {
    return this.overview.overdue(paging);
  }

  @Get('renewals/fees')
  @Answers('Who has been billed for a term, and who has paid', termFeesSchema)
  ofTerm(@Query({ schema: termFeesQuery }) query: TermFeesQuery): Promise<TermFees> {
    return this.overview.ofTerm(query);
  }

  @Get('money')
  @Allow('admin')
  @Answers("A month's figures", monthFiguresSchema)
  figures(@Query({ schema: hoursQuery }) { month }: HoursQuery): Promise<MonthFigures> {
    return this.overview.figures(month);
  }
}
