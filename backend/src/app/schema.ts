import { authSchema } from '../auth/schema.ts';
import { availabilitySchema } from '../availability/schema.ts';
import { billingSchema } from '../billing/schema.ts';
import { classesSchema } from '../classes/schema.ts';
import { importsSchema } from '../imports/schema.ts';
import { notificationsSchema } from '../notifications/schema.ts';
import type { ModuleSchema } from '../platform/database/orm.ts';
import { platformSchema } from '../platform/schema.ts';
import { reportsSchema } from '../reports/schema.ts';
import { tutorsSchema } from '../tutors/schema.ts';

const SCHEMAS: ModuleSchema[] = [
  platformSchema,
  authSchema,
  tutorsSchema,
  classesSchema,
  availabilitySchema,
  billingSchema,
  notificationsSchema,
  reportsSchema,
  importsSchema,
];

export const ENTITIES = SCHEMAS.flatMap(({ entities }) => entities);
export const VIEWS = SCHEMAS.flatMap(({ views = [] }) => views);

/** Numbered across all modules, and run in that order. A released migration is never edited. */
export const MIGRATIONS = SCHEMAS.flatMap(({ migrations }) => migrations).toSorted((a, b) =>
  a.name.localeCompare(b.name),
);
