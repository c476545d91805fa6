import { defineEntity, p } from '@mikro-orm/core';

export const RateLimitWindow = defineEntity({
  name: 'RateLimitWindow',
  tableName: 'rate_limits',
  properties: { key: p.text().primary(), hits: p.integer(), endsAt: p.datetime() },
});
