import { defineEntity, p } from '@mikro-orm/core';
import { User } from '../../auth/accounts/account.entities.ts';
import { Tutor } from '../../tutors/tutor.entity.ts';

/** One address of an account's or a tutor's calendar. All of an owner's have one `feedId`, and are revoked together. */
export const CalendarFeed = defineEntity({
  name: 'CalendarFeed',
  tableName: 'calendar_feeds',
  properties: {
    tokenHash: p.text().primary(),
    feedId: p.uuid().defaultRaw('gen_random_uuid()'),
    userId: () => p.manyToOne(User).mapToPk().fieldName('user_id').nullable().deleteRule('cascade'),
    tutorId: () => p.manyToOne(Tutor).mapToPk().fieldName('tutor_id').nullable().deleteRule('cascade'),
  },
  indexes: [{ name: 'calendar_feeds_by_user', properties: ['userId'] }],
  checks: [{ name: 'calendar_feeds_one_owner', expression: 'num_nonnulls(user_id, tutor_id) = 1' }],
});
