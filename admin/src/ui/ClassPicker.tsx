import type { AdminClass } from '@contract/classes.ts';
import { DAYS, type Day } from '@contract/week.ts';
import type { ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { DAY_NAMES, SHORT_DAY_NAMES, trackName } from '../i18n/names.ts';
import { classLabel } from './format.ts';
import { SearchPicker, type SearchPickerProps } from './SearchPicker.tsx';
import { t } from './texts.ts';

/** A word that starts a weekday, like "tue", chooses the day. The rest is part of a class type's or tutor's name. */
async function searchClasses(text: string): Promise<AdminClass[]> {
  const words = text.toLowerCase().split(/[\s,]+/);
  const starts = (day: Day, word: string): boolean =>
    word === DAY_NAMES[day] ||
    word === SHORT_DAY_NAMES[day] ||
    (word.length >= 3 && day.toLowerCase().startsWith(word));
  const day = DAYS.find((name) => words.some((word) => starts(name, word)));
  const q = words.filter((word) => !day || !starts(day, word)).join(' ');
  const query = { q, day, isLive: 'true', limit: 100 } as const;
  return (await call(api.GET('/api/admin/classes', { params: { query } }))).items;
}

/** Chooses a class that has not ended. */
export function ClassPicker({
  exceptId,
  ...props
}: SearchPickerProps<AdminClass> & { exceptId?: string }): ReactElement {
  return (
    <SearchPicker
      label={common.class}
      placeholder={t.classSearch}
      queryKey={['classes', 'search', exceptId]}
      search={async (text) => (await searchClasses(text)).filter(({ id }) => id !== exceptId)}
      nameOf={classLabel}
      detailOf={({ track, tutorName, spotsLeft }) =>
        [trackName(track), tutorName, common.spotsLeft(spotsLeft)].filter(Boolean).join(' · ')
      }
      {...props}
    />
  );
}
