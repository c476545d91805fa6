import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  resources: [
    {
      name: 'announcements',
      list: lazy(() => import('./AnnouncementsPage.tsx')),
      create: lazy(() => import('./AnnouncePage.tsx')),
      show: lazy(() => import('./AnnouncementPage.tsx')),
    },
  ],
  routes: [
    { path: '/to-tell', page: lazy(() => import('./ToTellPage.tsx')) },
    { path: '/replies', page: lazy(() => import('./RepliesPage.tsx')) },
    { path: '/whatsapp', page: lazy(() => import('./WhatsAppPage.tsx')) },
  ],
};
