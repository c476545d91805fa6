import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  routes: [{ path: '/staff', page: lazy(() => import('./StaffPage.tsx')) }],
};
