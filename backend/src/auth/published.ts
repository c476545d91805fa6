import type { Published } from '../platform/database/queries.ts';
import type { OwnTables } from './tables.ts';

export interface AuthPublished {
  users: Published<
    OwnTables['users'],
    'id' | 'name' | 'email' | 'phone' | 'role' | 'prefs' | 'isContactable' | 'createdAt' | 'closedAt'
  >;
  learners: Published<OwnTables['learners']>;
}
