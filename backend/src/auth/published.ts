import type { AliasableExpression, Expression } from 'kysely';
import type { Published } from '../platform/database/queries.ts';
import { db, type OwnTables } from './tables.ts';

type Identity =
  'id' | 'name' | 'searchKey' | 'email' | 'phone' | 'role' | 'isTutor' | 'prefs' | 'createdAt' | 'closedAt';

/** Offers and anything else automatic need `isInvited`. `getsMail` is that and `hasAddress`. */
type Standing = 'isClosed' | 'isInvited' | 'hasAddress' | 'getsMail';

type Claiming = 'hasPassword' | 'hasSecondFactor' | 'emailConfirmedAt' | 'pendingEmail' | 'takesLoginLinks';

type Contacts = 'whatsappConsent' | 'guardian';

export interface AuthPublished {
  users: Published<OwnTables['users'], Identity | Standing | Claiming | Contacts>;
  learners: Published<OwnTables['learners']>;
  learner_notes: Published<OwnTables['learner_notes']>;
}

/** A learner whose page shows the family: a child, if it has one. */
export function learnerOf(userId: Expression<string | null>): AliasableExpression<string | null> {
  return db
    .selectFrom('learners as member')
    .select('member.id')
    .where('member.userId', '=', userId)
    .orderBy('member.isHolder')
    .orderBy('member.createdAt')
    .limit(1)
    .$asScalar();
}
