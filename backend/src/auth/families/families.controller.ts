import { Body, Controller, Patch, Post, Query } from '@nestjs/common';
import {
  accountSchema,
  learnerBody,
  learnerSchema,
  type Account,
  type LearnerBody,
  type LearnerView,
} from '../../contract/accounts.ts';
import {
  familyChanges,
  invitationsBody,
  invitationsSchema,
  newFamilyBody,
  studentChanges,
  type FamilyChanges,
  type Invitations,
  type InvitationsBody,
  type NewFamilyBody,
  type StudentChanges,
} from '../../contract/families.ts';
import { DONE, doneSchema, dryRunQuery, type Done, type DryRunQuery } from '../../contract/fields.ts';
import { Database } from '../../platform/database/database.ts';
import { Allow, Answers, Id, Who, type Caller } from '../../platform/http/routes.ts';
import { Families } from './families.ts';
import { Learners } from '../accounts/learners.ts';

@Controller('admin')
@Allow('desk')
export class FamiliesController {
  constructor(
    private readonly database: Database,
    private readonly families: Families,
    private readonly learners: Learners,
  ) {}

  @Post('accounts')
  @Answers('Enter a family, with an address or a phone or both, and invite it', accountSchema, 201)
  add(@Body({ schema: newFamilyBody }) body: NewFamilyBody): Promise<Account> {
    return this.families.add(body);
  }

  @Patch('accounts/:id')
  @Answers("Change a family's name or phone, or its address while it is unclaimed", accountSchema)
  change(
    @Who() caller: Caller,
    @Id() id: string,
    @Body({ schema: familyChanges }) changes: FamilyChanges,
  ): Promise<Account> {
    return this.families.change(id, changes, caller);
  }

  @Post('accounts/:id/close')
  @Allow('admin')
  @Answers("Close a family's account for good", doneSchema)
  async close(@Id() id: string): Promise<Done> {
    await this.families.close(id);
    return DONE;
  }

  @Post('invitations')
  @Answers('Invite families to claim their accounts', invitationsSchema)
  async invite(
    @Who() caller: Caller,
    @Body({ schema: invitationsBody }) { userIds }: InvitationsBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<Invitations> {
    const { invited, mailed } = await this.database.maybeRehearse(dryRun, () => this.families.invite(userIds, caller));
    return dryRun ? { invited, mailed } : { invited };
  }

  @Post('accounts/:id/learners')
  @Answers('Add a child to a family', learnerSchema, 201)
  addLearner(@Id() id: string, @Body({ schema: learnerBody }) body: LearnerBody): Promise<LearnerView> {
    return this.learners.add(id, body);
  }

  @Patch('students/:id')
  @Answers("Change a learner's details and their family's, all or nothing", learnerSchema)
  changeStudent(
    @Who() caller: Caller,
    @Id() id: string,
    @Body({ schema: studentChanges }) changes: StudentChanges,
  ): Promise<LearnerView> {
    return this.families.changeStudent(id, changes, caller);
  }
}
