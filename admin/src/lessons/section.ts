import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  routes: [
    { path: '/lessons', page: lazy(() => import('./Agenda.tsx')) },
    { path: '/hours', page: lazy(() => import('./Hours.tsx')) },
  ],
};
