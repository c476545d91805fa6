import type { ModuleSchema } from '../platform/database/orm.ts';
import { Migration0009Reports } from './migrations/0009-reports.ts';
import { Tally } from './tallies/tally.entity.ts';

export const reportsSchema: ModuleSchema = { entities: [Tally], migrations: [Migration0009Reports] };
