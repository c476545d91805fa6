import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  routes: [
    { path: '/settings/:tab?', page: lazy(() => import('./SettingsPage.tsx')) },
    { path: '/audit', page: lazy(() => import('./AuditPage.tsx')) },
  ],
};
