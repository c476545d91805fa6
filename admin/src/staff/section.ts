import { ShieldCheck } from 'lucide-react';
import { lazy } from 'react';
import type { Section } from '../app/sections.ts';

export const section: Section = {
  nav: [{ group: 'People', order: 30, label: 'Staff', icon: ShieldCheck, to: '/staff' }],
  routes: [{ path: '/staff', page: lazy(() => import('./StaffPage.tsx')) }],
};
