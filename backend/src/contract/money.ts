/** Amounts are whole cents. Free of zod, so that a page can use it without loading that. */
import type { Locale } from './choices.ts';
import { inLanguage } from './wording.ts';

export const PRICE_UNITS = ['lesson', 'month', 'term'] as const;
export type PriceUnit = (typeof PRICE_UNITS)[number];

export interface Price {
  amount: number;
  per: PriceUnit;
}

/** Of one price, payment or adjustment. */
export const MOST_CENTS = 100_000_000;

export const PAYMENT_METHODS = ['fps', 'cash', 'cheque', 'transfer', 'card', 'other'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export const ENTRY_KINDS = ['invoice', 'credit_note', 'payment', 'refund', 'write_off', 'reversal'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** "HK$1,280", with cents only if it has any. */
export function moneyWords(cents: number, currency: string): string {
  const digits = cents % 100 === 0 ? 0 : 2;
  const options = { currency, minimumFractionDigits: digits, maximumFractionDigits: digits };
  return (cents / 100).toLocaleString('en', { style: 'currency', ...options });
}

/** "HK$280 a lesson" */
export function priceWords({ amount, per }: Price, currency: string, locale: Locale): string {
  const money = moneyWords(amount, currency);
  const [traditional, simplified] = { lesson: ['每堂', '每节'], month: ['每月', '每月'], term: ['每學期', '每学期'] }[
    per
  ];
  return inLanguage(locale, `${money} a ${per}`, `${traditional} ${money}`, `${simplified} ${money}`);
}

/** The cents in a number as people type it, like `$1,280.5`. Nothing if it could mean something else. */
export function parseAmount(typed: string): number | undefined {
  const text = typed
    .normalize('NFKC')
    .replace(/\s|hkd|hk\$|\$|港幣|港币|港元|元/gi, '')
    .replace('−', '-');
  const [, sign, dollars, cents = ''] =
    /^([+-]?)([1-9]\d{0,2}(?:,\d{3})+|\d{1,12})(?:\.(\d{0,2})0*)?$/.exec(text) ?? [];
  if (dollars === undefined) return undefined;
  return (sign === '-' ? -1 : 1) * (Number(dollars.replaceAll(',', '')) * 100 + Number(cents.padEnd(2, '0'))) || 0;
}
