import { defineEntity, p } from '@mikro-orm/core';

/** Safe to empty at any time. */
export const Tally = defineEntity({
  name: 'Tally',
  tableName: 'tallies',
  properties: {
    name: p.text().primary(),
    counts: p.json<object>(),
    /** Stands for the events that had been recorded when it was taken. */
    stamp: p.text(),
    takenAt: p.datetime(),
  },
});
