import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  routes: [
    { path: '/proposals/:status?', page: lazy(() => import('./ProposalsPage.tsx')) },
    { path: '/waiting/:status?', page: lazy(() => import('./WaitingPage.tsx')) },
  ],
};
