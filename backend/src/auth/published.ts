import type { Published } from '../platform/database/queries.ts';
import type { OwnTables } from './tables.ts';

type Identity =
  'id' | 'name' | 'searchKey' | 'email' | 'phone' | 'role' | 'isTutor' | 'prefs' | 'createdAt' | 'closedAt';

/** Offers and anything else automatic need `isInvited`. `getsMail` is that and `hasAddress`. */
type Standing = 'isClosed' | 'isInvited' | 'hasAddress' | 'getsMail';

type Claiming = 'hasPassword' | 'emailConfirmedAt' | 'pendingEmail' | 'takesLoginLinks';

type Contacts = 'whatsappConsent' | 'guardian';

export interface AuthPublished {
  users: Published<OwnTables['users'], Identity | Standing | Claiming | Contacts>;
  learners: Published<OwnTables['learners']>;
  learner_notes: Published<OwnTables['learner_notes']>;
}
