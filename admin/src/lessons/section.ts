import { CalendarCheck, Clock } from 'lucide-react';
import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  nav: [
    { group: 'Teaching', order: 20, label: 'Lessons', icon: CalendarCheck, to: '/lessons' },
    { group: 'Teaching', order: 50, label: 'Tutor Hours', icon: Clock, to: '/hours' },
  ],
  routes: [
    { path: '/lessons', page: lazy(() => import('./Agenda.tsx')) },
    { path: '/hours', page: lazy(() => import('./Hours.tsx')) },
  ],
};
