import type { ModuleSchema } from '../platform/database/orm.ts';
import { Migration0008Imports } from './migrations/0008-imports.ts';

export const importsSchema = { entities: [], migrations: [Migration0008Imports] } satisfies ModuleSchema;
