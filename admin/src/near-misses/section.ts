import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  resources: [{ name: 'near-misses', list: lazy(() => import('./NearMissesPage.tsx')) }],
};
