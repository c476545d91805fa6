import { defineEntity, p } from '@mikro-orm/core';
import { uuidKey } from '../../platform/database/columns.ts';

export const Term = defineEntity({
  name: 'Term',
  tableName: 'terms',
  properties: { id: uuidKey, name: p.text(), firstDate: p.date(), lastDate: p.date() },
  checks: [{ name: 'terms_dates_in_order', expression: 'first_date <= last_date' }],
});
