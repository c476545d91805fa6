import type { ModuleSchema } from '../platform/database/orm.ts';

export const importsSchema: ModuleSchema = { entities: [], migrations: [] };
