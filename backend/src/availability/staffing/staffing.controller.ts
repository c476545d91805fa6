import { Body, Controller, Patch, Post, Query } from '@nestjs/common';
import { dryRunQuery, type DryRunQuery } from '../../contract/fields.ts';
import {
  changedTutorSchema,
  mergedTutorSchema,
  tutorChanges,
  tutorMergeBody,
  type ChangedTutor,
  type MergedTutor,
  type TutorChanges,
  type TutorMergeBody,
} from '../../contract/tutors.ts';
import { Database } from '../../platform/database/database.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { TutorEdits } from './tutor-edits.ts';

@Controller('admin/tutors')
@Allow('admin')
export class StaffingController {
  constructor(
    private readonly database: Database,
    private readonly edits: TutorEdits,
  ) {}

  @Patch(':id')
  @Answers('Change a tutor, with a warning for each class that they no longer suit', changedTutorSchema)
  change(
    @Id() id: string,
    @Body({ schema: tutorChanges }) changes: TutorChanges,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<ChangedTutor> {
    return this.database.maybeRehearse(dryRun, () => this.edits.change(id, changes));
  }

  @Post(':id/merge')
  @Answers("Merge a duplicate into this tutor, with the duplicate's classes, lessons and details", mergedTutorSchema)
  merge(
    @Id() id: string,
    @Body({ schema: tutorMergeBody }) { duplicateId }: TutorMergeBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<MergedTutor> {
    return this.database.maybeRehearse(dryRun, () => this.edits.merge(id, duplicateId));
  }
}
