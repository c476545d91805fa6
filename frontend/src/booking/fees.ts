import { moneyWords, priceWords } from '@contract/money.ts';
import type { ClassView } from '@contract/classes.ts';
import { queryOptions } from '@tanstack/react-query';
import { api, call } from '../api/client.ts';
import { useSchool } from '../api/session.ts';
import { useLocale } from '../locales/LocaleProvider.tsx';

export const feesQuery = queryOptions({ queryKey: ['me', 'fees'], queryFn: () => call(api.GET('/api/me/fees')) });

/** Cents as "HK$1,280". */
export function useMoney(): (cents: number) => string {
  const { currency } = useSchool();
  return (cents) => moneyWords(cents, currency);
}

/** A class's price, and then its fee note. */
export function useFeeLabel({ price, feeNote }: Pick<ClassView, 'price' | 'feeNote'>): string {
  const [{ currency }, { locale }] = [useSchool(), useLocale()];
  return [price && priceWords(price, currency, locale), feeNote].filter(Boolean).join(' · ');
}
