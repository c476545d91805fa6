import type { Published } from '../platform/database/queries.ts';
import type { OwnTables } from './tables.ts';

export interface TutorsPublished {
  tutors: Published<OwnTables['tutors']>;
  applications: Published<OwnTables['applications']>;
}
