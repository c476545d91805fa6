import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  routes: [
    { path: '/mail', page: lazy(() => import('./LogPage.tsx')) },
    { path: '/mail/inbox', page: lazy(() => import('./InboxPage.tsx')) },
    { path: '/mail/samples', page: lazy(() => import('./SamplesPage.tsx')) },
  ],
};
