import { Body, Controller, Post, Query } from '@nestjs/common';
import { FamilyMerges } from '../auth/merges/family-merges.ts';
import { LearnerMerges } from '../auth/merges/learner-merges.ts';
import {
  familyMergeBody,
  mergeBody,
  mergeSchema,
  type FamilyMergeBody,
  type Merge,
  type MergeBody,
} from '../contract/desk.ts';
import { dryRunQuery, type DryRunQuery } from '../contract/fields.ts';
import { Allow, Answers, Id, Who, type Caller } from '../platform/http/routes.ts';
import { Merges } from './merges.ts';

@Controller('admin')
@Allow('desk')
export class MergesController {
  constructor(
    private readonly merges: Merges,
    private readonly learners: LearnerMerges,
    private readonly families: FamilyMerges,
  ) {}

  @Post('students/:id/merge')
  @Answers('Merge a duplicate into this learner, with its history', mergeSchema)
  learner(
    @Who() caller: Caller,
    @Id() id: string,
    @Body({ schema: mergeBody }) { duplicateId }: MergeBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<Merge> {
    return this.merges.run(dryRun, () => this.learners.merge(id, duplicateId, caller));
  }

  @Post('accounts/:id/merge')
  @Answers('Merge a duplicate into this family, with its learners and history', mergeSchema)
  family(
    @Who() caller: Caller,
    @Id() id: string,
    @Body({ schema: familyMergeBody }) body: FamilyMergeBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<Merge> {
    return this.merges.run(dryRun, () => this.families.merge(id, body, caller));
  }
}
