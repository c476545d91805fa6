import type { AuthPublished } from '../auth/published.ts';
import type { AvailabilityPublished } from '../availability/published.ts';
import type { BillingPublished } from '../billing/published.ts';
import type { ClassesPublished } from '../classes/published.ts';
import { queryBuilder, type TablesOf } from '../platform/database/queries.ts';
import type { PlatformPublished } from '../platform/published.ts';
import type { TutorsPublished } from '../tutors/published.ts';
import type { notificationsSchema } from './schema.ts';

export type OwnTables = TablesOf<typeof notificationsSchema>;
export type Tables = OwnTables &
  PlatformPublished &
  AuthPublished &
  TutorsPublished &
  ClassesPublished &
  AvailabilityPublished &
  BillingPublished;

export const db = queryBuilder<Tables>();
