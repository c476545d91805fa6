import { defineEntity, p } from '@mikro-orm/core';

/** The sum of all shares. */
export const TallyTotals = defineEntity({
  name: 'TallyTotals',
  tableName: 'tally_totals',
  properties: {
    isOnlyRow: p.boolean().primary(),
    amounts: p.json<object>(),
    /** The shares count a request as a long wait if it is at least this old. */
    longWaitFrom: p.datetime(),
  },
});

/** What one learner or class adds to the totals. */
export const TallyShare = defineEntity({
  name: 'TallyShare',
  tableName: 'tally_shares',
  properties: { subjectId: p.uuid().primary(), amounts: p.json<object>() },
});

/** A write that may have outdated a share. Triggers add these, so that no writer can forget to. */
export const TallyChange = defineEntity({
  name: 'TallyChange',
  tableName: 'tally_changes',
  properties: {
    id: p.bigint('number').primary().autoincrement(),
    /** The table that was written. */
    source: p.text(),
    subjectId: p.uuid(),
  },
});
