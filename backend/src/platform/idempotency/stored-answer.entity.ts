import { defineEntity, p } from '@mikro-orm/core';

export const StoredAnswer = defineEntity({
  name: 'StoredAnswer',
  tableName: 'stored_answers',
  properties: {
    /** A hash of the caller, the address, the `Idempotency-Key` and the body. */
    fingerprint: p.text().primary(),
    /** The family that was answered. Null for staff and visitors. */
    userId: p.uuid().nullable(),
    status: p.smallint(),
    body: p.text(),
    expiresAt: p.datetime(),
  },
});
