import { defineEntity, p } from '@mikro-orm/core';
import { Learner } from '../../auth/accounts/account.entities.ts';
import { GUEST_KINDS } from '../../contract/choices.ts';
import { CREDIT_CAUSES } from '../../contract/guests.ts';
import { uuidKey } from '../../platform/database/columns.ts';
import { ClassType } from '../catalog/class-type.entity.ts';
import { Lesson } from '../lessons/lesson.entity.ts';

/** The right to one make-up lesson. */
export const Credit = defineEntity({
  name: 'Credit',
  tableName: 'credits',
  properties: {
    id: uuidKey,
    learnerId: () => p.manyToOne(Learner).mapToPk().fieldName('learner_id').index('credits_by_learner'),
    classTypeId: () => p.manyToOne(ClassType).mapToPk().fieldName('class_type_id'),
    track: p.text().nullable(),
    cause: p.enum(CREDIT_CAUSES),
    /** The lesson that was missed. */
    lessonId: () => p.manyToOne(Lesson).mapToPk().fieldName('lesson_id').nullable().deleteRule('set null'),
    /** An open one is expired once its last day has passed. Spending is stored here, so that it cannot cross a revoking. */
    state: p.enum(['open', 'spent', 'revoked']).default('open'),
    expiresOn: p.date(),
    /** Whether any lesson had a seat for it when last looked at. */
    hasSeat: p.boolean().default(true),
    createdAt: p.datetime(),
  },
  uniques: [{ name: 'credits_one_per_lesson', properties: ['lessonId', 'learnerId'], where: `state <> 'revoked'` }],
  indexes: [{ name: 'credits_open', properties: ['expiresOn'], where: `state = 'open'` }],
});

/** `seat`: the learner has become a member, or was in the lesson twice after a merge. */
export const GUEST_ENDINGS = ['family', 'staff', 'cancellation', 'seat'] as const;
export type GuestEnding = (typeof GUEST_ENDINGS)[number];

/** One seat in one lesson. The `enforce_lesson_seats` trigger refuses one that the lesson does not have. */
export const Guest = defineEntity({
  name: 'Guest',
  tableName: 'guests',
  properties: {
    id: uuidKey,
    lessonId: () => p.manyToOne(Lesson).mapToPk().fieldName('lesson_id').index('guests_by_lesson'),
    learnerId: () => p.manyToOne(Learner).mapToPk().fieldName('learner_id').index('guests_by_learner'),
    kind: p.enum(GUEST_KINDS),
    creditId: () => p.manyToOne(Credit).mapToPk().fieldName('credit_id').nullable().deleteRule('no action'),
    /** Null while it stands, also after its lesson. */
    endedBy: p.enum(GUEST_ENDINGS).nullable(),
    createdAt: p.datetime(),
  },
  uniques: [
    { name: 'guests_one_per_lesson', properties: ['lessonId', 'learnerId'], where: 'ended_by is null' },
    { name: 'guests_one_per_credit', properties: ['creditId'], where: 'ended_by is null' },
  ],
  checks: [{ name: 'guests_spend_a_credit', expression: `(kind = 'makeup') = (credit_id is not null)` }],
});
