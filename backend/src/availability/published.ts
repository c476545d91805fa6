import type { Published } from '../platform/database/queries.ts';
import type { OwnTables } from './tables.ts';

export interface AvailabilityPublished {
  availability_requests: Published<OwnTables['availability_requests']>;
  proposals: Published<OwnTables['proposals']>;
}
