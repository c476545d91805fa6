import { defineEntity, p, type InferEntity } from '@mikro-orm/core';
import { uuidKey, versionColumn } from '../../platform/database/columns.ts';

export const Room = defineEntity({
  name: 'Room',
  tableName: 'rooms',
  properties: {
    id: uuidKey,
    name: p.text(),
    address: p.text().nullable(),
    capacity: p.integer().nullable(),
    isActive: p.boolean().default(true),
    version: versionColumn,
  },
});
export type Room = InferEntity<typeof Room>;
