import { CalendarRange, ChartLine, Flame } from 'lucide-react';
import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  nav: [
    { group: 'Teaching', order: 10, label: 'Timetable', icon: CalendarRange, to: '/timetable' },
    { group: 'New classes', order: 30, label: 'Demand', icon: Flame, to: '/demand' },
    { group: 'School', order: 0, label: 'Trends', icon: ChartLine, to: '/trends' },
  ],
  routes: [
    { path: '/timetable', page: lazy(() => import('./TimetablePage.tsx')) },
    { path: '/demand', page: lazy(() => import('./DemandPage.tsx')) },
    { path: '/trends', page: lazy(() => import('./TrendsPage.tsx')) },
  ],
};
