import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  resources: [{ name: 'lessons', list: lazy(() => import('./Agenda.tsx')) }],
  routes: [{ path: '/hours', page: lazy(() => import('./Hours.tsx')) }],
};
