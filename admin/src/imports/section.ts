import { FileSpreadsheet } from 'lucide-react';
import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  nav: [{ group: 'School', order: 20, label: 'Import & export', icon: FileSpreadsheet, to: '/import' }],
  routes: [{ path: '/import', page: lazy(() => import('./ImportPage.tsx')) }],
};
