import { defineEntity, p } from '@mikro-orm/core';
import { WeeklyClass } from '../../classes/catalog/class.entity.ts';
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

/** A class that staff opened from a near miss, which decides what follows an offer that is not taken up. */
export const NearMissClass = defineEntity({
  name: 'NearMissClass',
  tableName: 'near_miss_classes',
  properties: {
    classId: () => p.oneToOne(WeeklyClass).owner().primary().mapToPk().fieldName('class_id').deleteRule('cascade'),
    /** The class whose waitlist it is for. Null for one that was opened below its minimum. */
    fullClassId: p.uuid().nullable(),
  },
});
