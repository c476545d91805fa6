import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessGuard } from './access.guard.ts';
import { Accounts } from './accounts/accounts.ts';
import { Consents } from './accounts/consents.ts';
import { Learners } from './accounts/learners.ts';
import { FamiliesController } from './families/families.controller.ts';
import { Families } from './families/families.ts';
import { AccountLinks } from './logins/account-links.ts';
import { Credentials } from './logins/credentials.ts';
import { LoginLinks } from './logins/login-links.ts';
import { SecondFactors } from './logins/second-factors.ts';
import { FamilyMerges } from './merges/family-merges.ts';
import { LearnerMerges } from './merges/learner-merges.ts';
import { NotesController } from './notes/notes.controller.ts';
import { Notes } from './notes/notes.ts';
import { AccountController } from './self-service/account.controller.ts';
import { EmailAddresses } from './self-service/email-addresses.ts';
import { LoginLinksController } from './self-service/login-links.controller.ts';
import { LoginsController } from './self-service/logins.controller.ts';
import { SecurityController } from './self-service/security.controller.ts';
import { SessionCookie } from './sessions/session-cookie.ts';
import { Sessions } from './sessions/sessions.ts';
import { FirstAdmin } from './staff/first-admin.ts';
import { StaffController } from './staff/staff.controller.ts';
import { Staff } from './staff/staff.ts';

@Module({
  controllers: [
    SecurityController,
    LoginsController,
    LoginLinksController,
    AccountController,
    FamiliesController,
    NotesController,
    StaffController,
  ],
  providers: [
    SecondFactors,
    AccessGuard,
    { provide: APP_GUARD, useExisting: AccessGuard },
    AccountLinks,
    Accounts,
    Consents,
    Credentials,
    EmailAddresses,
    Families,
    FamilyMerges,
    FirstAdmin,
    LearnerMerges,
    Learners,
    LoginLinks,
    Notes,
    SessionCookie,
    Sessions,
    Staff,
  ],
  exports: [
    AccountLinks,
    SessionCookie,
    Sessions,
    Accounts,
    Consents,
    Credentials,
    Families,
    FamilyMerges,
    LearnerMerges,
    Learners,
    LoginLinks,
    Notes,
    Staff,
  ],
})
export class AuthModule {}
