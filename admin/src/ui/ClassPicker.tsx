import type { AdminClass } from '@contract/classes.ts';
import { DAYS, type Day } from '@contract/week.ts';
import type { ReactElement } from 'react';
import { common } from '../i18n/common.ts';
import { DAY_NAMES, SHORT_DAY_NAMES, trackName } from '../i18n/names.ts';
import { classLabel } from './format.ts';
import { SearchPicker, type SearchPickerProps } from './SearchPicker.tsx';
import { t } from './texts.ts';

/** A word that starts a weekday, like "tue", chooses the day. The rest is part of a class type's or tutor's name. */
function filterOf(text: string): Record<string, string | undefined> {
  const words = text.toLowerCase().split(/[\s,]+/);
  const starts = (day: Day, word: string): boolean =>
    word === DAY_NAMES[day] ||
    word === SHORT_DAY_NAMES[day] ||
    (word.length >= 3 && day.toLowerCase().startsWith(word));
  const day = DAYS.find((name) => words.some((word) => starts(name, word)));
  const q = words.filter((word) => !day || !starts(day, word)).join(' ');
  return { q, day, isLive: 'true' };
}

/** Chooses a class that has not ended. */
export function ClassPicker(props: SearchPickerProps<AdminClass>): ReactElement {
  return (
    <SearchPicker
      label={common.class}
      placeholder={t.classSearch}
      resource="classes"
      filterOf={filterOf}
      perPage={100}
      nameOf={classLabel}
      detailOf={({ track, tutorName, roomName, spotsLeft }) =>
        [trackName(track), tutorName, roomName, common.spotsLeft(spotsLeft)].filter(Boolean).join(' · ')
      }
      {...props}
    />
  );
}
