import type { ModuleSchema } from '../platform/database/orm.ts';
import { Learner, User } from './accounts/account.entities.ts';
import { AccountLink, LoginSession } from './logins/login.entities.ts';
import { Migration0002Accounts } from './migrations/0002-accounts.ts';
import { Migration0015Families } from './migrations/0015-families.ts';
import { Migration0028Contacts } from './migrations/0028-contacts.ts';
import { Migration0031TutorAccounts } from './migrations/0031-tutor-accounts.ts';
import { Migration0038SecondFactor } from './migrations/0038-second-factor.ts';
import { LearnerNote } from './notes/note.entity.ts';

export const authSchema = {
  entities: [User, Learner, LearnerNote, LoginSession, AccountLink],
  migrations: [
    Migration0002Accounts,
    Migration0015Families,
    Migration0028Contacts,
    Migration0031TutorAccounts,
    Migration0038SecondFactor,
  ],
} satisfies ModuleSchema;
