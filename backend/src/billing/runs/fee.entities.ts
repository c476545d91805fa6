import { defineEntity, p } from '@mikro-orm/core';
import { Learner, User } from '../../auth/accounts/account.entities.ts';
import { WeeklyClass } from '../../classes/catalog/class.entity.ts';
import type { Price } from '../../contract/money.ts';
import { defineView } from '../../platform/database/orm.ts';
import { LedgerEntry } from '../ledger/ledger.entities.ts';
import type { TermDates } from '../owing/charges.ts';

/** A month for which the whole school has been billed, with the settings that it keeps. */
export const BilledMonth = defineEntity({
  name: 'BilledMonth',
  tableName: 'billed_months',
  properties: { month: p.text().primary(), siblingPercent: p.integer(), inInstalments: p.boolean() },
});

/** The rate at which one learner's month in one class was billed. Only a correction or a merge changes it. */
export const Fee = defineEntity({
  name: 'Fee',
  tableName: 'fees',
  properties: {
    id: p.uuid().primary(),
    position: p.bigint('number').autoincrement(),
    kind: p.enum(['tuition', 'trial']),
    month: p.text(),
    learnerId: () => p.manyToOne(Learner).mapToPk().fieldName('learner_id').index('fees_by_learner'),
    classId: () => p.manyToOne(WeeklyClass).mapToPk().fieldName('class_id'),
    userId: () => p.manyToOne(User).mapToPk().fieldName('user_id').index('fees_by_user'),
    household: p.uuid().nullable(),
    price: p.json<Price>().nullable(),
    term: p.json<TermDates>().nullable(),
    siblingPercent: p.integer(),
    ownPercent: p.integer(),
    inInstalments: p.boolean(),
  },
  indexes: [{ name: 'fees_by_month', properties: ['month', 'classId'] }],
});

/** A line of an invoice or a credit note, as an amount against its fee. */
export const BilledFee = defineEntity({
  name: 'BilledFee',
  tableName: 'billed_fees',
  properties: {
    feeId: () => p.manyToOne(Fee).mapToPk().fieldName('fee_id').primary().deleteRule('cascade'),
    entryId: () => p.manyToOne(LedgerEntry).mapToPk().fieldName('entry_id').primary().deleteRule('cascade'),
    amount: p.integer(),
  },
});

export const StandingDiscount = defineEntity({
  name: 'StandingDiscount',
  tableName: 'discounts',
  properties: {
    learnerId: () => p.oneToOne(Learner).owner().mapToPk().fieldName('learner_id').primary().deleteRule('cascade'),
    percent: p.integer(),
    reason: p.text(),
  },
});

/** The lessons of the weekly patterns, cancelled ones too. One that was moved keeps its first date, and so its month. */
export const RegularLesson = defineView('regular_lessons', { lessonId: p.uuid(), classId: p.uuid(), date: p.date() });

/** Those of each member, and of a leaver up to the day that they pay for. */
export const SeatLesson = defineView('seat_lessons', {
  learnerId: p.uuid(),
  classId: p.uuid(),
  date: p.date(),
  /** A cancelled lesson is still charged if it is made up, in kind or by a credit. `default` depends on the price. */
  standing: p.enum(['charged', 'credited', 'default']),
});
