import type { AuthPublished } from '../auth/published.ts';
import { queryBuilder, type TablesOf } from '../platform/database/queries.ts';
import type { PlatformPublished } from '../platform/published.ts';
import type { TutorsPublished } from '../tutors/published.ts';
import type { classesSchema } from './schema.ts';

export type OwnTables = TablesOf<typeof classesSchema>;
export type Tables = OwnTables & PlatformPublished & AuthPublished & TutorsPublished;

export const db = queryBuilder<Tables>();
