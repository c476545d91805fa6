import type { AuthPublished } from '../auth/published.ts';
import { queryBuilder, type TablesOf } from '../platform/database/queries.ts';
import type { PlatformPublished } from '../platform/published.ts';
import type { tutorsSchema } from './schema.ts';

export type OwnTables = TablesOf<typeof tutorsSchema>;
export type Tables = OwnTables & PlatformPublished & AuthPublished;

export const db = queryBuilder<Tables>();
