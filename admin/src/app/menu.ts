import type { Features } from '@contract/features.ts';
import type { WaitingCounts } from '@contract/notices.ts';
import { LayoutGrid, Mail, Presentation, Settings, Sparkles, Sun, Users, Wallet, type LucideIcon } from 'lucide-react';
import { can } from '../api/auth-provider.ts';
import { useFeatures, useSchool } from '../api/queries.ts';
import { t } from './texts.ts';

export interface MenuTab {
  label: string;
  /** Below `/admin`, like `/students`. */
  to: string;
  /** Whoever may not list it is not shown the tab, and is refused its addresses. */
  resource: string;
  /** Further addresses that belong to it. */
  alsoAt?: string[];
  /** Served by the server, not the console. */
  isOutside?: boolean;
  /** The number that it shows. */
  counts?: keyof WaitingCounts;
  /** Hidden in a school that does not use this. */
  needs?: keyof Features | 'hasWhatsApp';
}

export interface MenuEntry {
  label: string;
  icon: LucideIcon;
  tabs: MenuTab[];
}

/** At most eight entries, each named for a job. A new page is nearly always a tab of one of them. */
const MENU: MenuEntry[] = [
  { label: t.today, icon: Sun, tabs: [{ label: t.today, to: '/today', resource: 'today' }] },
  {
    label: t.classes,
    icon: LayoutGrid,
    tabs: [
      { label: t.classes, to: '/', resource: 'classes', alsoAt: ['/class', '/create-class', '/edit-class'] },
      { label: t.lessons, to: '/lessons', resource: 'lessons' },
      { label: t.timetable, to: '/timetable', resource: 'timetable' },
      { label: t.closures, to: '/closures', resource: 'closures' },
      { label: t.newTerm, to: '/new-term', resource: 'new-term' },
      { label: t.renewal, to: '/renewals', resource: 'renewals' },
      { label: t.trends, to: '/trends', resource: 'trends' },
    ],
  },
  {
    label: t.newClasses,
    icon: Sparkles,
    tabs: [
      { label: t.proposals, to: '/proposals', resource: 'proposals' },
      { label: t.nearMisses, to: '/near-misses', resource: 'near-misses' },
      { label: t.stillWaiting, to: '/waiting', resource: 'availability' },
      { label: t.demand, to: '/demand', resource: 'demand' },
    ],
  },
  {
    label: t.students,
    icon: Users,
    tabs: [
      { label: t.students, to: '/students', resource: 'students' },
      { label: t.trials, to: '/trials', resource: 'guests', needs: 'hasTrials' },
      { label: t.imports, to: '/import', resource: 'imports' },
    ],
  },
  {
    label: t.tutors,
    icon: Presentation,
    tabs: [
      { label: t.tutors, to: '/tutors', resource: 'tutors' },
      { label: t.applications, to: '/applications', resource: 'applications' },
      { label: t.hours, to: '/hours', resource: 'hours' },
      { label: t.tutorPay, to: '/tutor-pay', resource: 'tutor-pay', needs: 'hasTutorPay' },
    ],
  },
  {
    label: t.money,
    icon: Wallet,
    tabs: [
      { label: t.theMonth, to: '/money', resource: 'money', needs: 'hasFees' },
      { label: t.billing, to: '/billing', resource: 'money', needs: 'hasFees' },
      { label: t.overdue, to: '/overdue', resource: 'overdue', needs: 'hasFees' },
      { label: t.bank, to: '/bank', resource: 'money', needs: 'hasFees' },
      { label: t.cashUp, to: '/cash-up', resource: 'cash-up', needs: 'hasFees' },
    ],
  },
  {
    label: t.messages,
    icon: Mail,
    tabs: [
      { label: t.toTell, to: '/to-tell', resource: 'to-tell', counts: 'toTell' },
      { label: t.replies, to: '/replies', resource: 'replies', counts: 'replies', needs: 'hasWhatsApp' },
      { label: t.announcements, to: '/announcements', resource: 'announcements' },
      { label: t.mail, to: '/mail', resource: 'emails' },
      { label: t.mailSamples, to: '/mail/samples', resource: 'emails' },
    ],
  },
  {
    label: t.settings,
    icon: Settings,
    tabs: [
      { label: t.general, to: '/settings', resource: 'settings' },
      { label: t.site, to: '/site', resource: 'settings' },
      { label: t.notifications, to: '/settings/notifications', resource: 'settings' },
      { label: t.fees, to: '/settings/fees', resource: 'settings', needs: 'hasFees' },
      { label: 'WhatsApp', to: '/whatsapp', resource: 'settings' },
      { label: t.classTypes, to: '/class-types', resource: 'settings' },
      { label: t.rooms, to: '/rooms', resource: 'settings' },
      { label: t.staff, to: '/staff', resource: 'staff' },
      { label: t.security, to: '/settings/security', resource: 'settings' },
      { label: t.audit, to: '/audit', resource: 'settings' },
      { label: t.queues, to: '/queues', resource: 'queues', isOutside: true },
    ],
  },
];

export function isOpenToMe({ resource }: MenuTab): boolean {
  return can('list', resource);
}

/** Without the tabs that this account cannot use, or entries that are left with none. */
export function useMyMenu(): MenuEntry[] {
  const used = { ...useSchool(), ...useFeatures() };
  return MENU.map((entry) => ({
    ...entry,
    tabs: entry.tabs.filter((tab) => isOpenToMe(tab) && (!tab.needs || used[tab.needs])),
  })).filter(({ tabs }) => tabs.length > 0);
}

/** The tab that an address belongs to. The last wins, so `/settings/notifications` is not `/settings`. */
export function tabAt(pathname: string): MenuTab | undefined {
  const covers = (path: string): boolean => pathname === path || pathname.startsWith(`${path}/`);
  return MENU.flatMap(({ tabs }) => tabs.filter(({ to, alsoAt = [] }) => [to, ...alsoAt].some(covers))).pop();
}
