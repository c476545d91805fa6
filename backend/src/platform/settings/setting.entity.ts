import { defineEntity, p } from '@mikro-orm/core';

/** One row for each setting that staff have changed. */
export const Setting = defineEntity({
  name: 'Setting',
  tableName: 'settings',
  properties: { name: p.text().primary(), value: p.json<unknown>() },
});
