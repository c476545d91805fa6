import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import {
  lookalikesQuery,
  walkInBody,
  walkInSchema,
  type LookalikesQuery,
  type WalkIn,
  type WalkInBody,
} from '../contract/desk.ts';
import { listOf, type List } from '../contract/fields.ts';
import { studentSchema, type Student } from '../contract/students.ts';
import { Allow, Answers } from '../platform/http/routes.ts';
import { WalkIns } from './walk-ins.ts';

@Controller('admin/walk-ins')
@Allow('desk')
export class WalkInsController {
  constructor(private readonly walkIns: WalkIns) {}

  @Get('lookalikes')
  @Answers(
    'The learners of the few families that share a phone, an address or a name with a newcomer',
    listOf(studentSchema),
  )
  async lookalikes(@Query({ schema: lookalikesQuery }) query: LookalikesQuery): Promise<List<Student>> {
    const items = await this.walkIns.lookalikes(query);
    return { items, total: items.length };
  }

  @Post()
  @Answers('Enter a family and its learner and seat them, all or nothing', walkInSchema, 201)
  admit(@Body({ schema: walkInBody }) body: WalkInBody): Promise<WalkIn> {
    return this.walkIns.admit(body);
  }
}
