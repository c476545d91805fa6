import type { Published } from '../platform/database/queries.ts';
import type { OwnTables } from './tables.ts';

export interface BillingPublished {
  ledger: OwnTables['ledger'];
  ledger_texts: Published<OwnTables['ledger_texts']>;
  open_invoices: OwnTables['open_invoices'];
  open_bank_lines: OwnTables['open_bank_lines'];
  payment_claims: Published<OwnTables['payment_claims'], 'userId' | 'amount' | 'status' | 'createdAt'>;
  discounts: Published<OwnTables['discounts']>;
  tutor_rates: Published<OwnTables['tutor_rates'], 'tutorId'>;
}
