import { FileUser } from 'lucide-react';
import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  nav: [{ group: 'People', order: 20, label: 'Applications', icon: FileUser, to: '/applications' }],
  routes: [
    { path: '/applications', page: lazy(() => import('./ApplicationsPage.tsx')) },
    { path: '/applications/:id', page: lazy(() => import('./ApplicationPage.tsx')) },
  ],
};
