import { defineEntity, p, type InferEntity } from '@mikro-orm/core';
import { User } from '../auth/accounts/account.entities.ts';
import { LOCALES } from '../contract/choices.ts';
import type { Language } from '../contract/tracks.ts';
import { gridLastMinuteColumn, uuidKey, versionColumn } from '../platform/database/columns.ts';
import { searchKey } from '../platform/names.ts';

export const Tutor = defineEntity({
  name: 'Tutor',
  tableName: 'tutors',
  properties: {
    id: uuidKey,
    name: p.text(),
    /** Follows `name` whenever the entity is saved. */
    searchKey: p
      .text()
      .default('')
      .onCreate(({ name }) => searchKey(name))
      .onUpdate(({ name }) => searchKey(name)),
    email: p.text().nullable(),
    phone: p.text().nullable(),
    /** The account that they log in with, which has `isTutor` for as long. */
    userId: () => p.oneToOne(User).owner().mapToPk().fieldName('user_id').nullable().deleteRule('set null'),
    whatsappConsent: p.boolean().default(false),
    languages: p.array().$type<Language[]>(),
    /** Marks, in week order. */
    availability: p.array(),
    gridLastMinute: gridLastMinuteColumn,
    maxClasses: p.integer().default(10),
    mailLanguage: p.enum(LOCALES).nullable(),
    notes: p.text().default(''),
    isActive: p.boolean().default(true),
    createdAt: p.datetime(),
    version: versionColumn,
  },
});
export type Tutor = InferEntity<typeof Tutor>;
