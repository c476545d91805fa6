import type { Published } from '../platform/database/queries.ts';
import type { OwnTables } from './tables.ts';

export interface AvailabilityPublished {
  /** For a request's own columns. Whether it is waiting, and its status, are the views below. */
  availability_requests: Published<OwnTables['availability_requests']>;
  waiting_requests: OwnTables['waiting_requests'];
  request_statuses: OwnTables['request_statuses'];
  proposals: Published<OwnTables['proposals']>;
}

export { daysWaited } from './pool/waiting.ts';

export { adminRequestOf, requestRows } from './requests/request-rows.ts';
