import { defineEntity, p } from '@mikro-orm/core';
import { User } from '../accounts/account.entities.ts';

export const LINK_PURPOSES = ['reset', 'claim', 'confirm_email', 'setup', 'login'] as const;
export type LinkPurpose = (typeof LINK_PURPOSES)[number];

export const LoginSession = defineEntity({
  name: 'LoginSession',
  tableName: 'login_sessions',
  properties: {
    tokenHash: p.text().primary(),
    userId: () => p.manyToOne(User).mapToPk().fieldName('user_id').index('login_sessions_by_user'),
    /** Null for a login by password. */
    linkUsedAt: p.datetime().nullable(),
    id: p.uuid().defaultRaw('gen_random_uuid()'),
    device: p.text().default(''),
    lastSeenAt: p.datetime().defaultRaw('now()'),
    expiresAt: p.datetime(),
  },
});

export const AccountLink = defineEntity({
  name: 'AccountLink',
  tableName: 'account_links',
  properties: {
    tokenHash: p.text().primary(),
    purpose: p.enum(LINK_PURPOSES),
    /** Null for the set-up link, which comes before any account. */
    userId: () => p.manyToOne(User).mapToPk().fieldName('user_id').nullable().index('account_links_by_user'),
    /** The address that using the link proves; for a login link, the phone. */
    email: p.text().nullable(),
    expiresAt: p.datetime(),
  },
});
