import type { Published } from './database/queries.ts';
import type { OwnTables } from './tables.ts';

export interface PlatformPublished {
  events: Published<OwnTables['events']>;
  outbox: Published<OwnTables['outbox'], 'handler' | 'eventId'>;
  settings: Published<OwnTables['settings']>;
}
