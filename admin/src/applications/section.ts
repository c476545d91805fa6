import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  routes: [
    { path: '/applications', page: lazy(() => import('./ApplicationsPage.tsx')) },
    { path: '/applications/:id', page: lazy(() => import('./ApplicationPage.tsx')) },
  ],
};
