import { defineEntity, p } from '@mikro-orm/core';

/** A nightly backup that was restored to prove it. */
export const GoodBackup = defineEntity({
  name: 'GoodBackup',
  tableName: 'good_backups',
  properties: { name: p.text().primary(), madeAt: p.datetime() },
});
