import { addMonths, monthOf } from '@contract/dates.ts';
import { monthWords } from '@contract/wording.ts';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { currentLocale } from '../i18n/texts.ts';
import { useSchoolTime } from './format.ts';
import { Picker } from './pickers.tsx';
import { t } from './texts.ts';

const MONTHS_BACK = 35;

export function monthName(month: string): string {
  return monthWords(month, currentLocale());
}

export function useThisMonth(): string {
  return monthOf(useSchoolTime().isoDate());
}

/** The latest first. */
export function useMonthOptions(ahead = 0): { value: string; label: string }[] {
  const thisMonth = useThisMonth();
  return Array.from({ length: ahead + 1 + MONTHS_BACK }, (_, index) => addMonths(thisMonth, ahead - index)).map(
    (value) => ({ value, label: monthName(value) }),
  );
}

/** The month that a page is about, which its address keeps, and the control that changes it. */
export function useChosenMonth(ahead = 0): [month: string, picker: ReactElement] {
  const [thisMonth, options] = [useThisMonth(), useMonthOptions(ahead)];
  const [search, setSearch] = useSearchParams();
  const month = options.find(({ value }) => value === search.get('month'))?.value ?? thisMonth;
  const picker = (
    <Picker
      label={t.month}
      options={options}
      value={month}
      onChange={(chosen) => setSearch({ month: chosen })}
      sx={{ width: 200 }}
    />
  );
  return [month, picker];
}
