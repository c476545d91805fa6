import type { AdminClass } from '@contract/classes.ts';
import { trackLabel } from '@contract/tracks.ts';
import { DAYS } from '@contract/week.ts';
import type { ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { classLabel, plural } from './format.ts';
import { SearchPicker, type SearchPickerProps } from './SearchPicker.tsx';

/** A word that starts a weekday, like "tue", chooses the day. The rest is part of a class type's or tutor's name. */
async function searchClasses(text: string): Promise<AdminClass[]> {
  const words = text.toLowerCase().split(/[\s,]+/);
  const starts = (name: string, word: string): boolean => word.length >= 3 && name.toLowerCase().startsWith(word);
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
      label="Class"
      placeholder="Class type, tutor or day"
      queryKey={['classes', 'search', exceptId]}
      search={async (text) => (await searchClasses(text)).filter(({ id }) => id !== exceptId)}
      nameOf={classLabel}
      detailOf={({ track, tutorName, spotsLeft }) =>
        [trackLabel(track), tutorName, `${plural(spotsLeft, 'spot')} left`].filter(Boolean).join(' · ')
      }
      {...props}
    />
  );
}
