import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  routes: [
    { path: '/site', page: lazy(() => import('./SitePage.tsx')) },
    { path: '/class/:id/share', page: lazy(() => import('./SharePage.tsx')) },
  ],
};
