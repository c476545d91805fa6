import type { Published } from '../platform/database/queries.ts';
import type { OwnTables } from './tables.ts';

export interface NotificationsPublished {
  emails: Published<OwnTables['emails'], Exclude<keyof OwnTables['emails'], 'letter' | 'secret'>>;
}
