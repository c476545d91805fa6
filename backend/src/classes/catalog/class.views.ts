import { p } from '@mikro-orm/core';
import { defineView } from '../../platform/database/orm.ts';

/** Copies for a new term whose predecessor still runs. They are the same class to the school, so counts leave them out. */
export const NextTermClass = defineView('next_term_classes', { classId: p.uuid() });
