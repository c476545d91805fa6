import { defineEntity, p, type InferEntity } from '@mikro-orm/core';
import type { AgeBand } from '../../contract/tracks.ts';
import { uuidKey } from '../../platform/database/columns.ts';
import { ClassType } from './class-type.entity.ts';

/** One of a class type's own levels. Classes and requests name it by its track. */
export const Level = defineEntity({
  name: 'Level',
  tableName: 'levels',
  properties: {
    id: uuidKey,
    classTypeId: () => p.manyToOne(ClassType).mapToPk().fieldName('class_type_id').deleteRule('cascade'),
    name: p.text(),
    ageBands: p.array().$type<AgeBand[]>(),
    position: p.integer(),
  },
  uniques: [{ name: 'levels_one_name', properties: ['classTypeId', 'name'] }],
});
export type Level = InferEntity<typeof Level>;
