import { Lightbulb } from 'lucide-react';
import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  nav: [{ group: 'New classes', order: 10, label: 'Near Misses', icon: Lightbulb, to: '/near-misses' }],
  routes: [{ path: '/near-misses', page: lazy(() => import('./NearMissesPage.tsx')) }],
};
