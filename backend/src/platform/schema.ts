import type { ModuleSchema } from './database/orm.ts';
import { EventRecord, OutboxEntry, SweepRun } from './events/event.entities.ts';
import { Migration0001Platform } from './migrations/0001-platform.ts';
import { RateLimitWindow } from './rate-limits/rate-limit.entity.ts';
import { Setting } from './settings/setting.entity.ts';

export const platformSchema = {
  entities: [EventRecord, OutboxEntry, SweepRun, Setting, RateLimitWindow],
  migrations: [Migration0001Platform],
} satisfies ModuleSchema;
