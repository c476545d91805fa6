import type { ModuleSchema } from '../platform/database/orm.ts';
import { Migration0009Reports } from './migrations/0009-reports.ts';
import { Migration0012RunningTallies } from './migrations/0012-running-tallies.ts';
import { Migration0014NoTallies } from './migrations/0014-no-tallies.ts';

export const reportsSchema = {
  entities: [],
  migrations: [Migration0009Reports, Migration0012RunningTallies, Migration0014NoTallies],
} satisfies ModuleSchema;
