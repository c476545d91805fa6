import { queryBuilder, type TablesOf } from '../platform/database/queries.ts';
import type { PlatformPublished } from '../platform/published.ts';
import type { authSchema } from './schema.ts';

export type OwnTables = TablesOf<typeof authSchema>;
export type Tables = OwnTables & PlatformPublished;

export const db = queryBuilder<Tables>();

/** A statement takes 65,535 values at most. */
export const ROWS_PER_INSERT = 1000;
