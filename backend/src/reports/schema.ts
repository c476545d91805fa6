import type { ModuleSchema } from '../platform/database/orm.ts';
import { Migration0009Reports } from './migrations/0009-reports.ts';
import { Migration0012RunningTallies } from './migrations/0012-running-tallies.ts';
import { TallyChange, TallyShare, TallyTotals } from './tallies/tally.entities.ts';

export const reportsSchema = {
  entities: [TallyTotals, TallyShare, TallyChange],
  migrations: [Migration0009Reports, Migration0012RunningTallies],
} satisfies ModuleSchema;
