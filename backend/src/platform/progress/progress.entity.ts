import { defineEntity, p } from '@mikro-orm/core';

/** One long request. It is in the database because the request that asks about it may reach another replica. */
export const RunningAction = defineEntity({
  name: 'RunningAction',
  tableName: 'running_actions',
  properties: {
    id: p.uuid().primary(),
    stage: p.text(),
    done: p.integer(),
    total: p.integer(),
    startedAt: p.datetime(),
  },
});
