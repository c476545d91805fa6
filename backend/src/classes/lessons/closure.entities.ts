import { defineEntity, p, type InferEntity } from '@mikro-orm/core';
import { COMPENSATIONS } from '../../contract/choices.ts';
import { uuidKey } from '../../platform/database/columns.ts';
import { WeeklyClass } from '../catalog/class.entity.ts';

/** A holiday or a one-off window in which no lesson takes place. */
export const Closure = defineEntity({
  name: 'Closure',
  tableName: 'closures',
  properties: {
    id: uuidKey,
    name: p.text(),
    startsAt: p.datetime(),
    endsAt: p.datetime(),
    /** Set for a closure of whole days, which stays on those days if the school changes its time zone. */
    firstDate: p.date().nullable(),
    lastDate: p.date().nullable(),
    sparesOnline: p.boolean().default(false),
    compensation: p.enum(COMPENSATIONS).nullable(),
    createdAt: p.datetime(),
  },
  checks: [{ name: 'closures_in_order', expression: 'starts_at < ends_at' }],
});
export type Closure = InferEntity<typeof Closure>;

/** A class that meets despite a closure. */
export const ClosureOptOut = defineEntity({
  name: 'ClosureOptOut',
  tableName: 'closure_opt_outs',
  properties: {
    closureId: () => p.manyToOne(Closure).mapToPk().fieldName('closure_id').primary().deleteRule('cascade'),
    classId: () => p.manyToOne(WeeklyClass).mapToPk().fieldName('class_id').primary().deleteRule('cascade'),
  },
});
