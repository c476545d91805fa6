import type { AnnouncementView, Narrowing } from '@contract/announcements.ts';
import type { ReactElement } from 'react';
import { useClassTypes, useRooms, useTerms, useTutors } from '../api/queries.ts';
import { DAY_NAMES, classTypeName } from '../i18n/names.ts';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { listed } from '../ui/format.ts';
import { t } from './texts.ts';

export const ANNOUNCEMENTS = { to: '/announcements', label: t.backToAnnouncements };

export function ReachBadge({
  announcement: { states, isWithdrawn },
}: {
  announcement: AnnouncementView;
}): ReactElement {
  if (isWithdrawn) return <StatusBadge>{t.withdrawn}</StatusBadge>;
  const all = Object.values(states).reduce((sum, count) => sum + count, 0);
  return <StatusBadge tone={states.told === all ? 'good' : 'warning'}>{t.reached(states.told, all)}</StatusBadge>;
}

export function useNarrowingName({ day, classTypeId, tutorId, roomId, termId }: Narrowing): string {
  const records = [useClassTypes().data, useTutors().data, useRooms().data, useTerms().data].flatMap(
    (some): { id: string; name: string }[] => some ?? [],
  );
  const names = records
    .filter(({ id }) => [classTypeId, tutorId, roomId, termId].includes(id))
    .map(({ name }) => classTypeName(name));
  return listed([day && DAY_NAMES[day], ...names]) || t.everyone;
}
