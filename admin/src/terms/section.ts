import { CalendarPlus } from 'lucide-react';
import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  nav: [{ group: 'Teaching', order: 40, label: 'New Term', icon: CalendarPlus, to: '/new-term' }],
  routes: [{ path: '/new-term', page: lazy(() => import('./NewTerm.tsx')) }],
};
