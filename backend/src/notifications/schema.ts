import type { ModuleSchema } from '../platform/database/orm.ts';

export const notificationsSchema: ModuleSchema = { entities: [], migrations: [] };
