import { defineEntity, p } from '@mikro-orm/core';
import { User } from '../../auth/accounts/account.entities.ts';
import { Tutor } from '../../tutors/tutor.entity.ts';

/**
 * The secret in the address of an account's or a tutor's calendar. It is stored as it is, so that the address can be
 * shown again for a second device: it opens nothing that a reader of this database does not have already.
 */
export const CalendarFeed = defineEntity({
  name: 'CalendarFeed',
  tableName: 'calendar_feeds',
  properties: {
    token: p.text().primary(),
    userId: () => p.manyToOne(User).mapToPk().fieldName('user_id').nullable().deleteRule('cascade'),
    tutorId: () => p.manyToOne(Tutor).mapToPk().fieldName('tutor_id').nullable().deleteRule('cascade'),
  },
  uniques: [
    { name: 'calendar_feeds_one_per_user', properties: ['userId'] },
    { name: 'calendar_feeds_one_per_tutor', properties: ['tutorId'] },
  ],
  checks: [{ name: 'calendar_feeds_one_owner', expression: 'num_nonnulls(user_id, tutor_id) = 1' }],
});
