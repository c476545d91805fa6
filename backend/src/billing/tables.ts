import type { AuthPublished } from '../auth/published.ts';
import type { ClassesPublished } from '../classes/published.ts';
import { queryBuilder, type TablesOf } from '../platform/database/queries.ts';
import type { PlatformPublished } from '../platform/published.ts';
import type { TutorsPublished } from '../tutors/published.ts';
import type { billingSchema } from './schema.ts';

export type OwnTables = TablesOf<typeof billingSchema>;
export type Tables = OwnTables & PlatformPublished & AuthPublished & TutorsPublished & ClassesPublished;
export const db = queryBuilder<Tables>();
