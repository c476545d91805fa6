import { Body, Controller, Patch, Post } from '@nestjs/common';
import {
  accountSchema,
  familyChanges,
  invitationsBody,
  invitationsSchema,
  learnerBody,
  learnerChanges,
  learnerSchema,
  newFamilyBody,
  type Account,
  type FamilyChanges,
  type Invitations,
  type InvitationsBody,
  type LearnerBody,
  type LearnerChanges,
  type LearnerView,
  type NewFamilyBody,
} from '../../contract/accounts.ts';
import { DONE, doneSchema, type Done } from '../../contract/fields.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { Families } from './families.ts';
import { Learners } from './learners.ts';

@Controller('admin')
@Allow('admin')
export class FamiliesController {
  constructor(
    private readonly families: Families,
    private readonly learners: Learners,
  ) {}

  @Post('accounts')
  @Answers('Enter a family and invite it', accountSchema, 201)
  add(@Body({ schema: newFamilyBody }) body: NewFamilyBody): Promise<Account> {
    return this.families.add(body);
  }

  @Patch('accounts/:id')
  @Answers("Change a family's name or phone, or its address while it is unclaimed", accountSchema)
  change(@Id() id: string, @Body({ schema: familyChanges }) changes: FamilyChanges): Promise<Account> {
    return this.families.change(id, changes);
  }

  @Post('accounts/:id/close')
  @Answers("Close a family's account for good", doneSchema)
  async close(@Id() id: string): Promise<Done> {
    await this.families.close(id);
    return DONE;
  }

  @Post('invitations')
  @Answers('Invite families to claim their accounts', invitationsSchema)
  async invite(@Body({ schema: invitationsBody }) { userIds }: InvitationsBody): Promise<Invitations> {
    return { invited: await this.families.invite(userIds) };
  }

  @Post('accounts/:id/learners')
  @Answers('Add a child to a family', learnerSchema, 201)
  addLearner(@Id() id: string, @Body({ schema: learnerBody }) body: LearnerBody): Promise<LearnerView> {
    return this.learners.add(id, body);
  }

  @Patch('students/:id')
  @Answers("Change a learner's name or age band", learnerSchema)
  changeLearner(@Id() id: string, @Body({ schema: learnerChanges }) changes: LearnerChanges): Promise<LearnerView> {
    return this.learners.change(id, changes);
  }
}
