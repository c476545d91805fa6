import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  routes: [
    { path: '/timetable', page: lazy(() => import('./TimetablePage.tsx')) },
    { path: '/demand', page: lazy(() => import('./DemandPage.tsx')) },
    { path: '/trends', page: lazy(() => import('./TrendsPage.tsx')) },
  ],
};
