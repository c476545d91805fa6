import type { ModuleSchema } from '../platform/database/orm.ts';
import { Migration0008Imports } from './migrations/0008-imports.ts';
import { RunningImport } from './progress.entity.ts';

export const importsSchema = { entities: [RunningImport], migrations: [Migration0008Imports] } satisfies ModuleSchema;
