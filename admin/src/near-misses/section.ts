import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  routes: [{ path: '/near-misses', page: lazy(() => import('./NearMissesPage.tsx')) }],
};
