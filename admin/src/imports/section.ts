import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  routes: [{ path: '/import', page: lazy(() => import('./ImportPage.tsx')) }],
};
