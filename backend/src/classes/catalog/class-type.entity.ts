import { defineEntity, p, type InferEntity } from '@mikro-orm/core';
import type { Background } from '../../contract/choices.ts';
import type { Price } from '../../contract/money.ts';
import { LANGUAGES } from '../../contract/tracks.ts';
import { DEFAULT_LESSON_MINUTES } from '../../contract/week.ts';
import { uuidKey, versionColumn } from '../../platform/database/columns.ts';

export const ClassType = defineEntity({
  name: 'ClassType',
  tableName: 'class_types',
  properties: {
    id: uuidKey,
    name: p.text(),
    language: p.enum(LANGUAGES),
    category: p.text().default(''),
    description: p.text().default(''),
    isActive: p.boolean().default(true),
    minSize: p.integer().default(3),
    maxSize: p.integer().default(5),
    lessonMinutes: p.integer().default(DEFAULT_LESSON_MINUTES),
    needsTutor: p.boolean().default(false),
    needsRoom: p.boolean().default(false),
    price: p.json<Price>().nullable(),
    trialPrice: p.integer().nullable(),
    suitableBackgrounds: p.array().$type<Background[]>(),
    /** Lists keep the order in which types were made. */
    position: p.integer().autoincrement(),
    version: versionColumn,
  },
  checks: [{ name: 'class_types_sizes', expression: 'min_size >= 1 and min_size <= max_size' }],
});
export type ClassType = InferEntity<typeof ClassType>;
