import type { AuthPublished } from '../auth/published.ts';
import type { AvailabilityPublished } from '../availability/published.ts';
import type { BillingPublished } from '../billing/published.ts';
import type { ClassesPublished } from '../classes/published.ts';
import type { NotificationsPublished } from '../notifications/published.ts';
import { queryBuilder } from '../platform/database/queries.ts';
import type { PlatformPublished } from '../platform/published.ts';
import type { TutorsPublished } from '../tutors/published.ts';

export type Tables = PlatformPublished &
  AuthPublished &
  TutorsPublished &
  ClassesPublished &
  AvailabilityPublished &
  BillingPublished &
  NotificationsPublished;

export const db = queryBuilder<Tables>();

/** Copies for a new term, which are not counted on top of the classes that they follow. */
export const NEXT_TERM_CLASSES = db.selectFrom('next_term_classes').select('classId');
