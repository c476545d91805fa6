import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  resources: [
    { name: 'timetable', list: lazy(() => import('./TimetablePage.tsx')) },
    { name: 'demand', list: lazy(() => import('./DemandPage.tsx')) },
    { name: 'trends', list: lazy(() => import('./TrendsPage.tsx')) },
  ],
};
