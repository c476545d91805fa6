import { Hourglass, Sparkles } from 'lucide-react';
import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  nav: [
    { group: 'New classes', order: 0, label: 'Proposals', icon: Sparkles, to: '/proposals' },
    { group: 'New classes', order: 20, label: 'Still Waiting', icon: Hourglass, to: '/waiting' },
  ],
  routes: [
    { path: '/proposals', page: lazy(() => import('./ProposalsPage.tsx')) },
    { path: '/waiting', page: lazy(() => import('./WaitingPage.tsx')) },
  ],
};
