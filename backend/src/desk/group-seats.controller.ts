import { Body, Controller, Post, Query } from '@nestjs/common';
import { Enrollments } from '../classes/enrollments/enrollments.ts';
import { Gate } from '../classes/gate/gate.ts';
import { groupJoinBody, type GroupJoinBody } from '../contract/desk.ts';
import { doneWithEffectsSchema, type WithEffects } from '../contract/effects.ts';
import { DONE, dryRunQuery, type Done, type DryRunQuery } from '../contract/fields.ts';
import { Allow, Answers, Id } from '../platform/http/routes.ts';

@Controller('admin')
@Allow('desk')
export class GroupSeatsController {
  constructor(
    private readonly gate: Gate,
    private readonly enrollments: Enrollments,
  ) {}

  @Post('classes/:id/enrollments/batch')
  @Answers('Add several learners to a class in the order given, all or nothing', doneWithEffectsSchema)
  add(
    @Id() classId: string,
    @Body({ schema: groupJoinBody }) { learnerIds, ...seat }: GroupJoinBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<WithEffects<Done>> {
    return this.gate.act(dryRun, async () => {
      for (const learnerId of learnerIds) await this.enrollments.join({ classId, learnerId, ...seat });
      return DONE;
    });
  }
}
