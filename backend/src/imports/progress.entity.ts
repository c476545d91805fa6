import { defineEntity, p } from '@mikro-orm/core';

/** One running import. It is in the database because the request that asks may reach another replica. */
export const RunningImport = defineEntity({
  name: 'RunningImport',
  tableName: 'running_imports',
  properties: {
    id: p.uuid().primary(),
    stage: p.text(),
    done: p.integer(),
    total: p.integer(),
    startedAt: p.datetime(),
  },
});
