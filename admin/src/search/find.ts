/** Asks each list's own search, so that what is found here is found there too. */
import type { List } from '@contract/fields.ts';
import { api, call } from '../api/client.ts';
import { isLive } from '../classes/class-details.ts';
import { common } from '../i18n/common.ts';
import { CLASS_STATUS_NAMES, trackName } from '../i18n/names.ts';
import { classLabel } from '../ui/format.ts';
import { t } from './texts.ts';

export interface Hit {
  name: string;
  details: (string | false | null)[];
  to: string;
}

export type GroupedHit = Hit & { group: string };

const limit = 6;

export async function find(q: string): Promise<GroupedHit[]> {
  const [students, classes, tutors] = await Promise.all([
    call(api.GET('/api/admin/students', { params: { query: { q, limit, sort: 'name' } } })),
    call(api.GET('/api/admin/classes', { params: { query: { q, limit } } })),
    call(api.GET('/api/admin/tutors', { params: { query: { q, limit } } })),
  ]);

  function grouped<Item>(group: string, page: string, list: List<Item>, hitOf: (item: Item) => Hit): GroupedHit[] {
    const to = `${page}?filter=${encodeURIComponent(JSON.stringify({ q }))}`;
    const rest = list.total > limit ? [{ name: t.seeAll(list.total), details: [], to }] : [];
    return [...list.items.map(hitOf), ...rest].map((hit) => ({ ...hit, group }));
  }

  return [
    ...grouped(t.students, '/students', students, ({ id, name, isHolder, accountName, phone, email }) => ({
      name,
      details: [!isHolder && t.childOf(accountName), phone || email],
      to: `/students/${id}`,
    })),
    ...grouped(t.classes, '/', classes, (weekly) => ({
      name: classLabel(weekly),
      details: [
        trackName(weekly.track),
        weekly.tutorName,
        isLive(weekly) && weekly.spotsLeft > 0 ? common.spotsLeft(weekly.spotsLeft) : CLASS_STATUS_NAMES[weekly.status],
      ],
      to: `/class/${weekly.id}`,
    })),
    ...grouped(t.tutors, '/tutors', tutors, ({ id, name, phone, isActive }) => ({
      name,
      details: [phone, !isActive && t.inactive],
      to: `/tutors/${id}`,
    })),
  ];
}
