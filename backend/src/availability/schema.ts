import type { ModuleSchema } from '../platform/database/orm.ts';

export const availabilitySchema: ModuleSchema = { entities: [], migrations: [] };
