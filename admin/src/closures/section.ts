import { CalendarOff } from 'lucide-react';
import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  nav: [{ group: 'Teaching', order: 30, label: 'Closures', icon: CalendarOff, to: '/closures' }],
  routes: [{ path: '/closures', page: lazy(() => import('./ClosureList.tsx')) }],
};
