import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  routes: [{ path: '/new-term', page: lazy(() => import('./NewTerm.tsx')) }],
};
