import { defineEntity, p, type InferEntity } from '@mikro-orm/core';
import type { Prefs } from '../../contract/accounts.ts';
import { ROLES } from '../../contract/choices.ts';
import type { Guardian } from '../../contract/contacts.ts';
import { AGE_BANDS } from '../../contract/tracks.ts';
import { uuidKey } from '../../platform/database/columns.ts';
import { searchKey } from '../../platform/names.ts';

/** Follows `name` whenever the entity is saved. A query that writes a name must write this too. */
const nameKey = p
  .text()
  .default('')
  .onCreate(({ name }) => searchKey(name))
  .onUpdate(({ name }) => searchKey(name));

/** PostgreSQL works it out. The default only tells the types that no insert gives it. */
const derivedFlag = p.boolean().defaultRaw('null');

export const User = defineEntity({
  name: 'User',
  tableName: 'users',
  properties: {
    id: uuidKey,
    /** Always in lower case. Empty for a family that has only a phone. */
    email: p.text().default(''),
    pendingEmail: p.text().nullable(),
    emailConfirmedAt: p.datetime().nullable(),
    name: p.text(),
    searchKey: nameKey,
    phone: p.text().default(''),
    /** Staff gave the number, and not whoever was logged in. */
    isPhoneRecorded: p.boolean().default(false),
    whatsappConsent: p.boolean().default(false),
    guardian: p.json<Guardian>().nullable(),
    /** Null until the account is claimed. */
    passwordHash: p.text().nullable(),
    secondFactor: p.json<SecondFactor>().nullable(),
    /** Of an authenticator that has not given its first code yet. */
    pendingSecret: p.text().nullable(),
    role: p.enum(ROLES).default('student'),
    /** A tutor is linked to it. Like a role, that puts it beyond the desk and login links. */
    isTutor: p.boolean().default(false),
    prefs: p
      .json<Prefs>()
      .defaultRaw(`'{}'`)
      .onCreate((user) => user.prefs ?? {}),
    /** False for an imported family until staff invite it, and once closed. It then gets nothing automatic: no offer either. */
    isInvited: p.boolean().default(true),
    createdAt: p.datetime(),
    closedAt: p.datetime().nullable(),
    hasPassword: derivedFlag.generated('(password_hash is not null) stored'),
    hasSecondFactor: derivedFlag.generated('(second_factor is not null) stored'),
    isClosed: derivedFlag.generated('(closed_at is not null) stored'),
    hasAddress: derivedFlag.generated(`(email <> '' and closed_at is null) stored`),
    getsMail: derivedFlag.generated(`(is_invited and email <> '' and closed_at is null) stored`),
    takesLoginLinks: derivedFlag.generated(
      `(is_phone_recorded and is_invited and password_hash is null and role = 'student' and not is_tutor) stored`,
    ),
  },
  uniques: [{ name: 'users_email_unique', properties: ['email'], where: `email <> ''` }],
  indexes: [
    { name: 'users_by_phone', properties: ['phone'] },
    { name: 'users_phone_only', properties: ['id'], where: `takes_login_links and email = ''` },
    { name: 'users_staff', properties: ['role'], where: `role <> 'student'` },
    { name: 'users_uninvited', properties: ['createdAt'], where: 'not is_invited and closed_at is null' },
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
    searchKey: nameKey,
    ageBand: p.enum(AGE_BANDS).default('adult'),
    /** What everyone who teaches them must know, such as an allergy. Empty for none. */
    alert: p.text().default(''),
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

export interface SecondFactor {
  /** Codes are worked out from it, so it cannot be hashed. */
  secret: string;
  /** The half minute of the last code that was used. Only a later one counts. */
  lastStep: number;
  recoveryHashes: string[];
}
