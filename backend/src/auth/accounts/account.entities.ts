import { defineEntity, p, type InferEntity } from '@mikro-orm/core';
import type { Prefs } from '../../contract/accounts.ts';
import { ROLES } from '../../contract/choices.ts';
import { AGE_BANDS } from '../../contract/tracks.ts';
import { uuidKey } from '../../platform/database/columns.ts';

export const User = defineEntity({
  name: 'User',
  tableName: 'users',
  properties: {
    id: uuidKey,
    /** Always in lower case. */
    email: p.text().unique('users_email_unique'),
    pendingEmail: p.text().nullable(),
    emailConfirmedAt: p.datetime().nullable(),
    name: p.text(),
    phone: p.text().default(''),
    /** Null until the account is claimed. */
    passwordHash: p.text().nullable(),
    role: p.enum(ROLES).default('student'),
    prefs: p
      .json<Prefs>()
      .defaultRaw(`'{}'`)
      .onCreate((user) => user.prefs ?? {}),
    /** False for an imported family until staff invite it, and for a closed account: no mail, reminder or offer. */
    isContactable: p.boolean().default(true),
    createdAt: p.datetime(),
    closedAt: p.datetime().nullable(),
  },
  indexes: [
    { name: 'users_staff', properties: ['role'], where: `role <> 'student'` },
    { name: 'users_uninvited', properties: ['createdAt'], where: 'not is_contactable and closed_at is null' },
  ],
});
export type User = InferEntity<typeof User>;

export const Learner = defineEntity({
  name: 'Learner',
  tableName: 'learners',
  properties: {
    id: uuidKey,
    userId: () => p.manyToOne(User).mapToPk().fieldName('user_id').index('learners_by_user'),
    name: p.text(),
    ageBand: p.enum(AGE_BANDS).default('adult'),
    /** The account holder's own learner, whose name follows the account's. Every account has one. */
    isHolder: p.boolean().default(false),
    createdAt: p.datetime(),
  },
  indexes: [
    { name: 'learners_by_arrival', properties: ['createdAt', 'id'] },
    { name: 'learners_by_name', properties: ['name', 'id'] },
  ],
  uniques: [{ name: 'learners_one_holder', properties: ['userId'], where: 'is_holder' }],
});
export type Learner = InferEntity<typeof Learner>;
