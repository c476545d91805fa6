import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  routes: [
    { path: '/proposals', page: lazy(() => import('./ProposalsPage.tsx')) },
    { path: '/waiting', page: lazy(() => import('./WaitingPage.tsx')) },
  ],
};
