import { defineEntity, p } from '@mikro-orm/core';
import type { PayLine, TutorRate } from '../../contract/tutor-pay.ts';
import { uuidKey } from '../../platform/database/columns.ts';
import { Tutor } from '../../tutors/tutor.entity.ts';

export const TutorRates = defineEntity({
  name: 'TutorRates',
  tableName: 'tutor_rates',
  properties: {
    tutorId: () => p.oneToOne(Tutor).owner().mapToPk().fieldName('tutor_id').primary().deleteRule('cascade'),
    rates: p.json<TutorRate[]>(),
  },
});

export const PayAdjustment = defineEntity({
  name: 'PayAdjustment',
  tableName: 'pay_adjustments',
  properties: {
    id: uuidKey,
    tutorId: () => p.manyToOne(Tutor).mapToPk().fieldName('tutor_id'),
    month: p.text(),
    amount: p.integer(),
    reason: p.text(),
    createdAt: p.datetime(),
  },
});

/** An approved month. A trigger lets only its tutor change, for a merge, after which a month can have two. */
export const ApprovedStatement = defineEntity({
  name: 'ApprovedStatement',
  tableName: 'pay_statements',
  properties: {
    id: uuidKey,
    tutorId: () => p.manyToOne(Tutor).mapToPk().fieldName('tutor_id'),
    month: p.text(),
    /** As they were, for a lesson of this month that is put right later. */
    rates: p.json<TutorRate[]>(),
    lines: p.json<PayLine[]>(),
    approvedAt: p.datetime(),
  },
});
