import { defineEntity, p } from '@mikro-orm/core';
import { uuidKey } from '../../platform/database/columns.ts';
import type { NearMiss } from '../matching/index.ts';

/** Rewritten by every matching run. One that is found again keeps its row. */
export const StoredNearMiss = defineEntity({
  name: 'StoredNearMiss',
  tableName: 'near_misses',
  properties: {
    id: uuidKey,
    key: p.text().unique(),
    rank: p.integer(),
    finding: p.json<NearMiss>(),
    invitedAt: p.datetime().nullable(),
  },
});
