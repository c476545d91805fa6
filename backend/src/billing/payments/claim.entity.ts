import { defineEntity, p } from '@mikro-orm/core';
import { User } from '../../auth/accounts/account.entities.ts';
import { uuidKey } from '../../platform/database/columns.ts';

/** A family says that it has paid. That stops its reminders, and changes no balance. */
export const PaymentClaim = defineEntity({
  name: 'PaymentClaim',
  tableName: 'payment_claims',
  properties: {
    id: uuidKey,
    userId: () => p.manyToOne(User).mapToPk().fieldName('user_id').index('payment_claims_by_user'),
    /** The balance at the time. */
    amount: p.integer(),
    mediaType: p.text().nullable(),
    screenshot: p.blob().nullable(),
    status: p.enum(['open', 'settled', 'not_found']).default('open'),
    createdAt: p.datetime(),
  },
});
