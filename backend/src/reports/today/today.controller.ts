import { Controller, Get, Query } from '@nestjs/common';
import { listOf, pageQuery, type List, type PageQuery } from '../../contract/fields.ts';
import { adminLessonSchema, type AdminLesson } from '../../contract/lessons.ts';
import { absenceSchema, openOfferSchema, type Absence, type OpenOffer } from '../../contract/today.ts';
import { Allow, Answers } from '../../platform/http/routes.ts';
import { Today } from './today.ts';

/** A list for each section of the page, so that each is paged, guarded and can fail by itself. */
@Controller('admin/today')
@Allow('desk')
export class TodayController {
  constructor(private readonly today: Today) {}

  @Get('lessons')
  @Answers("Today's lessons that have not ended, or else those of the next day with any", listOf(adminLessonSchema))
  lessons(@Query({ schema: pageQuery }) paging: PageQuery): Promise<List<AdminLesson>> {
    return this.today.lessons(paging);
  }

  @Get('absences')
  @Answers("Who is excused or absent from one of today's lessons", listOf(absenceSchema))
  absences(@Query({ schema: pageQuery }) paging: PageQuery): Promise<List<Absence>> {
    return this.today.absences(paging);
  }

  @Get('registers')
  @Answers('Lessons of the last seven days with someone unmarked, the latest first', listOf(adminLessonSchema))
  registers(@Query({ schema: pageQuery }) paging: PageQuery): Promise<List<AdminLesson>> {
    return this.today.registers(paging);
  }

  @Get('offers')
  @Answers('Offers that await an answer, the most urgent first', listOf(openOfferSchema))
  offers(@Query({ schema: pageQuery }) paging: PageQuery): Promise<List<OpenOffer>> {
    return this.today.offers(paging);
  }
}
