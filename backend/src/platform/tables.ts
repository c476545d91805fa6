import { queryBuilder, type TablesOf } from './database/queries.ts';
import type { platformSchema } from './schema.ts';

export type OwnTables = TablesOf<typeof platformSchema>;

export const db = queryBuilder<OwnTables>();
