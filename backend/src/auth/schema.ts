import type { ModuleSchema } from '../platform/database/orm.ts';
import { Learner, User } from './accounts/account.entities.ts';
import { AccountLink, LoginSession } from './logins/login.entities.ts';
import { Migration0002Accounts } from './migrations/0002-accounts.ts';

export const authSchema = {
  entities: [User, Learner, LoginSession, AccountLink],
  migrations: [Migration0002Accounts],
} satisfies ModuleSchema;
